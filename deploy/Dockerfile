# From the repository's root: docker build -f deploy/Dockerfile -t swietlica .
FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY games games
COPY storage storage
RUN python -m venv /opt/swietlica && /opt/swietlica/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data swietlica \
    && install -d -o swietlica -g swietlica -m 700 /data
COPY --from=build /opt/swietlica /opt/swietlica
COPY deploy/start.sh deploy/healthy.py /opt/swietlica/
ENV PATH=/opt/swietlica/bin:$PATH PYTHONUNBUFFERED=1 SWIETLICA_METRICS_PORT=9108
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=15s --start-period=3m CMD ["python", "/opt/swietlica/healthy.py"]
CMD ["sh", "/opt/swietlica/start.sh"]
