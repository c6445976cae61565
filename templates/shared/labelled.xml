{#- Labelled monsters, questions and trees, as `src/pack/labelled.rs` hands them over. -#}
{% from "shared/parts.xml" import art %}
{% from "shared/slide-parts.xml" import slide %}
{% set feature_names = ["eyes", "teeth", "feet", "size", "hue"] %}

{% macro kind_name(kind) %}{{ t("kind-" ~ kind) }}{% endmacro %}
{% macro icon(kind, side) %}<figure of="{{ draw.picture('kind-' ~ kind, side) }}" align="centre" alt="{{ t('kind-' ~ kind) }}" style="plain"/>{% endmacro %}
{% macro likeness(monster, side) %}<figure of="{{ monster.likeness }}" width="{{ side }}" align="centre" style="plain"/>{% endmacro %}
{% macro asked(question) %}{{ t("feature-" ~ question.feature)|sentence }}: {{ t("at-least", count=question.least) }}{% endmacro %}
{% macro tree(own, points, is_blank=false) %}<figure of="{{ own.blank(points) if is_blank else own.figure(points) }}" align="centre" alt="{{ t('tree-empty') if is_blank else own.alt }}"/>{% endmacro %}

{% set letters = "ABCDEFGHJKLMNP" %}
{% macro letter(index) %}{{ letters[index] }}{% endmacro %}

{% macro legend(kinds) %}
<row columns="7 * 7 *" gap="2" valign="centre" style="figure">{% for kind in kinds %}{{ art("kind-" ~ kind, 7) }}<p style="plain">{{ kind_name(kind) }}</p>{% endfor %}</row>
{% endmacro %}

{#- The cards of each kind, by picture and number, in a box each. -#}
{% macro piles(cards, kinds, side) %}
{% set across = cards|groupby("kind")|map(attribute="list")|map("length")|max %}
{% for kind in kinds %}
<callout tone="{{ 'mist' if loop.first else 'paper' }}" style="figure">
  <row columns="{{ side * 0.55 }} *" gap="2" valign="centre" style="plain">{{ art("kind-" ~ kind, side * 0.5) }}<h2 style="subhead">{{ kind_name(kind) }}</h2></row>
  <row columns="{% for _ in range(across) %}* {% endfor %}" gap="0.4" align="centre" style="plain">
    {% for card in cards if card.kind == kind %}<stack>{{ likeness(card, side) }}<p style="strong">{{ card.id }}</p></stack>{% endfor %}
  </row>
</callout>
{% endfor %}
{% endmacro %}

{#- A column for each monster and a row for each feature. They have letters from `first` on, or else
    their numbers. The caller adds rows, and with `last` they end in a column of that width. -#}
{% macro monster_table(monsters, features, side, first=none, last=none, names=25) %}
<stack style="figure"><table columns="{{ names }} {% for _ in monsters %}* {% endfor %}{{ last or '' }}" ruling="grid" valign="centre" align="centre" padding="0.06" style="plain">
  <head><td/>{% for monster in monsters %}<th>{% if side %}{{ likeness(monster, side) }}{% endif %}<p style="plain">{{ monster.id if first is none else letter(first + loop.index0) }}</p></th>{% endfor %}{% if last %}<td tone="paper" divided=""/>{% endif %}</head>
  {% for at in features %}
  <tr><th align="start">{{ t("feature-" ~ feature_names[at])|sentence }}</th>{% for monster in monsters %}<td>{{ monster.values[at] }}</td>{% endfor %}{% if last %}<td divided=""/>{% endif %}</tr>
  {% endfor %}
  {{ caller() }}
</table></stack>
{% endmacro %}

{#- For that table: their labels, or what a tree guesses, or room to write. -#}
{% macro kind_row(heading, kinds, tone="cream") %}
<tr><th align="start" tone="{{ tone }}">{{ heading }}</th>{% for kind in kinds %}<td tone="{{ tone }}">{{ icon(kind, 6.5) }}</td>{% endfor %}</tr>
{% endmacro %}
{% macro ring_row(heading, monsters, kinds) %}
<tr height="9"><th align="start">{{ heading }}</th>{% for _ in monsters %}<td>{{ art("either-" ~ kinds[0], 6.5) }}</td>{% endfor %}</tr>
{% endmacro %}

{#- An exercise's known monsters with their labels, and its new ones with the truth. -#}
{% macro known_table(own, side) %}
{% call monster_table(own.known, own.features, side, 0) %}{{ kind_row(t("row-label"), own.known|map(attribute="kind")) }}{% endcall %}
{% endmacro %}
{% macro new_table(own, side, is_solved) %}
{% call monster_table(own.new, own.features, side, own.known|length) %}
  {% if is_solved %}{{ kind_row(t("row-guess"), own.new|map(attribute="guesses")|map("first"), tone="paper") }}{% else %}{{ ring_row(t("row-guess"), own.new, own.kinds) }}{% endif %}
  {{ kind_row(t("row-truth"), own.new|map(attribute="kind")) }}
{% endcall %}
{% endmacro %}

{#- A question's four heaps, as they lie on the table. Without a question, there is room for one. -#}
{% macro heaps(question, kinds, is_solved, height=8.4) %}
<stack><table columns="{{ height + 3 }} * *" ruling="grid" valign="centre" align="centre" padding="0.06" style="plain">
  <head><th span="3">
    {% if question %}<p style="plain">{{ t("feature-" ~ question.feature)|sentence }}:</p>{% else %}<p style="plain">______________</p>{% endif %}
    <p style="plain">{{ t("at-least", count=question.least if question else "___") }}</p>
  </th></head>
  <head><td tone="paper"/><th tone="paper">{{ t("answer-yes") }}</th><th tone="paper">{{ t("answer-no") }}</th></head>
  {% for kind in kinds %}{% set row = loop.index0 %}
  <tr height="{{ height }}"><th>{{ icon(kind, height - 2) }}</th>
    {% for side in [0, 1] %}
    {% set is_fewer = is_solved and question.heaps[side][row] < question.heaps[side][1 - row] %}
    <td {% if is_fewer %}tone="cream" style="term"{% endif %}>{% if is_fewer %}({{ question.heaps[side][row] }}){% elif is_solved %}{{ question.heaps[side][row] }}{% endif %}</td>
    {% endfor %}
  </tr>
  {% endfor %}
  <tr height="{{ height }}"><th span="3" align="start" tone="cream">{{ t("heaps-mistakes") }}: {% if is_solved %}<b style="term">{{ question.mistakes }}</b>{% endif %}</th></tr>
</table></stack>
{% endmacro %}

{#- A slide with the cards in a row for each kind. With a question they show its feature, and with
    `is_split` they are pushed to its two sides. -#}
{% macro on_desk(heading, words, cards, kinds, question=none, is_split=false, shows_mistakes=false) %}
{% set side = 29 if is_split else 36 %}
{% macro heap(some, across) %}
<row columns="{% for _ in range(across) %}* {% endfor %}" gap="0" align="centre" style="plain">
  {% for card in some %}<stack>{{ likeness(card, side) }}{% if question %}<p style="strong">{{ card.values[question.at] }}</p>{% endif %}</stack>{% endfor %}
</row>
{% endmacro %}
{% set widths = [[question.heaps[0]|max, 2]|max, [question.heaps[1]|max, 2]|max] if is_split else [cards|length // 2 + cards|length // 8] %}
{% call slide(heading) %}
<callout tone="paper"><table columns="26 {% for width in widths %}{{ width }}* {% endfor %}" ruling="grid" valign="centre" align="centre" padding="0.15" style="plain">
  {% if is_split %}<head><td/><th>{{ t("answer-yes") }}</th><th divided="">{{ t("answer-no") }}</th></head>{% endif %}
  {% for kind in kinds %}{% set row = loop.index0 %}
  <tr height="{{ side + 12 }}"><th>{{ icon(kind, 20) }}</th>
    {% for width in widths %}{% set at = loop.index0 %}
    {% set own = namespace(cards=[]) %}
    {% for card in cards if card.kind == kind and (not is_split or (card.values[question.at] >= question.least) == (at == 0)) %}{% set own.cards = own.cards + [card] %}{% endfor %}
    {% set is_wrong = shows_mistakes and own.cards and question.heaps[at][row] < question.heaps[at][1 - row] %}
    <td {% if at %}divided=""{% endif %} {% if is_wrong %}tone="cream"{% endif %}>
      {% if is_wrong %}<row columns="* 16" gap="0" valign="centre" style="plain">{{ heap(own.cards, own.cards|length) }}{{ art("cross", 14) }}</row>{% else %}{{ heap(own.cards, width) }}{% endif %}
    </td>
    {% endfor %}
  </tr>
  {% endfor %}
</table></callout>
<p style="plain" height="21">{{ words }}</p>
{% endcall %}
{% endmacro %}

{#- For a key: what is guessed about an exercise's new monsters, with the wrong guesses in bold. -#}
{% macro guesses(own) %}
{%- for new in own.new %}{% set is_wrong = new.guesses[0] != new.kind -%}
<span style="{{ 'term' if is_wrong else 'span' }}">{{ letter(own.known|length + loop.index0) }}: {{ kind_name(new.guesses[0]) }}</span>{% if not loop.last %}, {% endif %}
{%- endfor %}
{%- endmacro %}

{#- The monsters of one kind that a rule is wrong about, in words. -#}
{% macro missing(rule, of=none) %}
{%- set kind = of or rule.wronged[0].kind %}{% set least, most = [1, rule.least - 1] if kind == rule.yes else [rule.least, 6] -%}
{{ t("kind-missing", kind=t("kind-" ~ kind), feature=t("feature-" ~ rule.feature)|sentence, values=least ~ "–" ~ most if most > least else least ~ "") }}
{%- endmacro %}
