"""What the bot counts as it works. No label names a person, a server or a table."""

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

INTERACTIONS = Histogram(
    "swietlica_interaction_seconds",
    "From a tap or command reaching the bot to the end of its answer.",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10),
    registry=REGISTRY,
)
NOT_SAVED = Counter("swietlica_not_saved", "Taps and commands refused for want of the database.", registry=REGISTRY)
NOT_ANIMATED = Counter("swietlica_not_animated", "Animations shown as stills, to keep up.", registry=REGISTRY)
FAULTS = Counter("swietlica_faults", "Bugs, each logged under an id.", registry=REGISTRY)
