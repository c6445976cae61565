{#- What the game's sheet, slides, key and guide share. -#}
{% from "shared/labelled.xml" import monster_table, icon, feature_names %}
{% set rules = ["split-ask", "split-push", "split-count"] %}
{#- The trees that are tested, in the order of each monster's guesses. -#}
{% set tested = ["tree-single", "tree-whole", "tree-grown"] %}

{#- The new monsters, with what each tree guesses. A wrong guess is tinted and crossed. -#}
{% macro solved_test(side, mark, features=range(5), names=30) %}
{% call monster_table(game.test, features, side, last=mark * 2 + 8, names=names) %}
  {% for key in tested if key != "tree-grown" or is_senior %}{% set at = loop.index0 %}
  <tr><th align="start">{{ t(key) }}</th>
    {% for new in game.test %}<td {% if new.guesses[at] != new.kind %}tone="mist"{% endif %}>{{ icon(new.guesses[at], mark) }}{% if new.guesses[at] != new.kind %}<p style="term">×</p>{% endif %}</td>{% endfor %}
    <th divided="">{{ game.scores[at] }}/{{ game.test|length }}</th>
  </tr>
  {% endfor %}
  <tr><th align="start" tone="cream">{{ t("row-truth") }}</th>{% for new in game.test %}<td tone="cream">{{ icon(new.kind, mark) }}</td>{% endfor %}<td tone="cream" divided=""/></tr>
{% endcall %}
{% endmacro %}

{#- How many mistakes each of the 25 questions makes. -#}
{% macro all_questions(names) %}
<table columns="{{ names }} * * * * *" ruling="grid" align="centre" padding="0.12">
  <head><th align="start">{{ t("at-least", count="…") }}</th>{% for least in range(2, 7) %}<th>{{ least }}</th>{% endfor %}</head>
  {% for name in feature_names %}
  <tr><th align="start">{{ t("feature-" ~ name)|sentence }}</th>{% for count in game.all_mistakes[loop.index0] %}<td {% if count == game.first.mistakes %}tone="cream" style="term"{% endif %}>{{ count }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{% endmacro %}
