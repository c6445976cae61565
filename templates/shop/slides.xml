{#- Each `part` is a phase. -#}
{% from "shared/parts.xml" import art, aside, phase_name %}
{% from "shared/slide-parts.xml" import slide, beside, hold, opening, statement, word, own_work, tidy %}
{% from "shop/game-parts.xml" import customers, rules, by_age, thing, round_name %}
{% from "shop/parts.xml" import baskets, verdict %}

{#- Everyone's basket. With `shared`, what each has in common with the one whose `turn` it is. -#}
{% macro floor(all, turn=none, shared=none, alike=none) %}
{% for shelf in range(6)|batch(3) %}
<row gap="4" style="figure">
  {% for at in shelf %}
  <callout tone="{{ 'cream' if at in [turn, alike] else 'paper' }}" style="plain">
    <row columns="16 * * *" gap="1" valign="centre" align="centre" style="plain">
      <stack><p style="subhead" height="11">{{ customers[at] }}</p>{% if shared and at != turn %}<p style="term" height="11">({{ shared[at] }})</p>{% endif %}</stack>
      {% for number in all[at] %}<stack>{{ thing(number, 21) }}<p style="plain" height="10.4">{{ number }}</p></stack>{% endfor %}
    </row>
  </callout>
  {% endfor %}
</row>
{% endfor %}
{% endmacro %}

{#- The range, with gaps for what nobody has in this `state`. -#}
{% macro range_of(state=none) %}
{% for shelf in range(1, 13)|batch(6) %}
<row gap="3" align="centre" style="figure">
  {% for number in shelf %}
  <callout tone="{{ 'paper' if not state or state.tally[number - 1] else 'mist' }}" style="band">
    {% if state and not state.tally[number - 1] %}<space height="27"/><p style="quiet" height="10.4">{{ number }}</p>
    {% else %}{{ thing(number, 27) }}<p style="{{ 'strong' if state else 'small' }}" height="{{ 10.4 if state else 9 }}">{{ number }}{% if not state %} {{ t(things[number - 1].name) }}{% endif %}</p>{% endif %}
  </callout>
  {% endfor %}
</row>
{% endfor %}
{% endmacro %}

{% macro counted(number, heading) %}
{% call slide(heading) %}{{ range_of(shop.states[number]) }}<p style="big-term">{{ t("slide-left", count=shop.states[number].variety) }}</p>{% endcall %}
{% endmacro %}

{% if part == "open" %}
{{ opening("studio" if is_senior else "stall", "shop") }}

{% elif part == "setup" %}
{% call hold(part, phase_name(part)) %}{{ range_of() }}<p style="plain">{{ t("game-printed") if are_printed else by_age("game-pick") }}</p>{% endcall %}

{% elif part == "example" %}
{% set start, first, second = shop.states[0].baskets, shop.rounds[0][0], shop.rounds[0][1] %}
{% call slide(t("slide-turn", customer="A")) %}{{ floor(start, 0) }}<p style="term">{{ t("slide-alike", customer="A") }}</p>{% endcall %}
{% call slide(t("turn-alike")) %}{{ floor(start, 0, shop.shared, first.alike) }}<p>{{ t("slide-alike-text", customer="A", other=customers[first.alike], count=shop.shared[first.alike]) }}</p>{% endcall %}
{% call slide(t("turn-suggest")) %}{{ floor(start, 0, none, first.alike) }}<p>{{ t("turn-suggest-text") }} <b style="term">{{ first.thing }} {{ t(things[first.thing - 1].name) }}</b></p>{% endcall %}
{% call slide(t("turn-swap")) %}
  <p>{{ t("turn-swap-text") }}</p>
  <callout tone="paper">
    <table columns="20 * * * 1.3* 1.3*" ruling="grid" valign="centre" align="centre" padding="0.15">
      <head><td/><th span="3">{{ by_age("game-basket") }}</th><th divided="">{{ t("game-alike") }}</th><th>{{ t("game-new") }}</th></head>
      <tr><th>A</th><td><figure of="{{ crossed_out(start[0][0], 24) }}" alt="{{ t('slide-crossed', number=start[0][0]) }}" style="plain"/></td>{% for number in start[0][1:] %}<td style="written">{{ number }}</td>{% endfor %}<td tone="mist" divided="" style="written">{{ customers[first.alike] }}</td><td style="written">{{ first.thing }}</td></tr>
    </table>
  </callout>
  <row columns="* 30 30 30" gap="3" valign="centre"><p style="strong" align="end">{{ t("slide-now", customer="A") }}</p>{% for number in first.after[0] %}{{ thing(number, 30) }}{% endfor %}</row>
{% endcall %}
{% call slide(t("slide-turn", customer="B")) %}{{ floor(first.after, 1) }}<p>{{ t("slide-as-now") }} {{ aside("turn-tie") }}</p>{% endcall %}
{% call slide(t("slide-turn", customer="B")) %}{{ floor(second.after, 1, none, second.alike) }}<p>{{ t("slide-got", other=customers[second.alike], customer="B", number=second.thing) }}</p>{% endcall %}

{% elif part == "play" %}
{% call hold(part, phase_name(part)) %}
  <row gap="8">{% for key in rules %}<stack>{{ art({"alike": "checker", "suggest": "shopkeeper", "swap": "customer"}[key], 46, "start") }}<space height="2"/><h2 style="step" height="12">{{ t("turn-" ~ key) }}</h2></stack>{% endfor %}</row>
  <p>{{ t("game-turns") }}</p><p style="term">{{ t("slide-variety") }}</p>
{% endcall %}

{% elif part == "compare" %}
{{ counted(0, t("slide-replay")) }}
{% for number in [1, 2, 3] %}{{ counted(number, round_name(number)) }}{% endfor %}
{% call beside(art("magnifier" if is_senior else "asking", 120), t("ask-fewer"), "statement") %}{% endcall %}
{% call hold(part, phase_name(part)) %}
  <row columns="* 70" gap="14" valign="centre"><stack><p>{{ t("game-copy") }}</p><p>{{ aside("game-rule") }}</p></stack><figure of="{{ draw.die(5) }}"/></row>
{% endcall %}
{{ counted(4, t("slide-rescued")) }}
{{ statement("scribe", "ask-rule") }}

{% elif part == "close" %}
{{ word("recommender", "basket") }}
{{ word("bubble", "bubble") }}
{% call beside(art("notebook", 120), t("slide-knows"), "statement") %}{% endcall %}
{% call beside(art("shopkeeper", 120), t("slide-gains"), "statement") %}{% endcall %}

{% elif part == "own" %}
{% call slide(t("example")) %}<row columns="190 *" gap="8" valign="centre"><callout tone="paper" style="excerpt">{{ baskets(example, 16) }}</callout><p>{{ verdict(example) }}</p></row>{% endcall %}
{{ own_work() }}

{% else %}
{{ tidy() }}
{% endif %}
