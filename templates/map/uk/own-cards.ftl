### These replace the strings that speak of monsters, when a bank holds something else.

lesson-pack = Мапа карток
title-cards = Картки
