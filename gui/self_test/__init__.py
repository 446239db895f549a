"""`laststone --self-test`: proves that an installed copy is whole, by using it."""
