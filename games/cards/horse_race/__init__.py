"""Horse Race: betting on which suit comes up six times first."""
