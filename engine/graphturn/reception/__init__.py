"""The receptionist: skills for an organization's people, rooms and calendar."""
