"""Takes of any size, and rules that are proved for every k. See docs/proofs.md."""
