"""What spans several tables: game nights and tournaments. Nothing here knows Discord."""
