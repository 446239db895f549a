"""The Practise tab."""
