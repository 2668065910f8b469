from tests.games.outside import install

__all__ = ["install"]
