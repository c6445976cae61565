### These replace the strings that speak of monsters, when a bank holds something else.

card-alt = Картка { $number }: { $features }
