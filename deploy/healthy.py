"""The container's health check: the image has no curl."""

import os
import sys
from http.client import HTTPConnection

connection = HTTPConnection("127.0.0.1", int(os.environ["SWIETLICA_METRICS_PORT"]), timeout=12)
try:
    connection.request("GET", "/healthz")
    response = connection.getresponse()
except OSError as error:
    sys.exit(str(error))
print(response.read().decode(), end="")
sys.exit(response.status != 200)
