"""Circles (亲友圈): the same people every evening, with one link and tables that stand ready."""
