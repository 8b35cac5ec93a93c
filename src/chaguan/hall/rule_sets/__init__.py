"""Sets of house rules that people have saved under names of their own."""
