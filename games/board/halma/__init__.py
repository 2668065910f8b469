"""Halma, Grand Halma and the star: bring all your pieces across, by steps and jumps that take nothing."""
