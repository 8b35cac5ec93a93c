"""Shanghai Dou Dizhu (上海斗地主): four seats, two decks, one landlord against three farmers."""
