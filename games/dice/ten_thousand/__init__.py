"""10,000: set scoring dice aside, and bank before a throw scores nothing."""
