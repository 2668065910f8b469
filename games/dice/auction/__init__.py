"""Bidding for cards with a die and the cards in hand."""
