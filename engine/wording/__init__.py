"""Turns facts and decisions into English, through the domain packs."""
