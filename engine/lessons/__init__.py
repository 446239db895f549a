"""Stages, the lessons and the path that are made of them, and the pupils who earn stars in them."""
