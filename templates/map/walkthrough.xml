{#- The slides' own game: the start in phase 4, the rounds in phase 5, and total distance in 5b. -#}
{% from "shared/parts.xml" import art, says, aside %}
{% from "shared/slide-parts.xml" import beside, step as turn, hold %}
{% from "map/parts.xml" import steps, step_picture, step_text, diagram, boxes %}
{% set first = demo.rounds[0] %}

{% macro map(figure, alt=demo.throw.alt) %}<figure of="{{ figure }}" alt="{{ alt }}" style="plain"/>{% endmacro %}
{% macro heading(round, step) %}{{ t("replay-step", round=round, step=t("step-" ~ step)) }}{% endmacro %}
{% macro asks(question, is_alone=true) %}{% if is_alone %}<space height="18"/>{% endif %}{% call says("asking", 42 if is_alone else 32) %}<p style="plain">{{ question }}</p>{% endcall %}{% endmacro %}
{% macro entry(step, key, values, are_pairs=false) %}<p style="strong" height="6">{{ step }} {{ t(key) }}</p>{{ boxes(demo.k, t(key), values, are_pairs) }}{% endmacro %}

{#- A round's column of the round sheet, with the steps up to `done` filled in. -#}
{% macro sheet(number, picture, done=1) %}
{% set round = demo.rounds[number - 1] %}
<callout tone="paper" style="excerpt">
  <row columns="66 *" gap="3" valign="centre">
    <stack><p style="subhead" height="6">{{ t("title-rounds") }}: {{ t("round") }} {{ number }}</p><figure of="{{ picture }}" alt="{{ round.alt }}" style="plain"/></stack>
    <stack>
      {{ entry(2, "rounds-counts", round.counts if done > 1 else []) }}
      {% if computes_means %}{{ entry(3, "rounds-sums", round.sums if done > 2 else [], true) }}{% endif %}
      {{ entry(3, "rounds-places", round.places if done > 2 else [], true) }}
      <space height="2"/>
      <row columns="5 * 1.2*" gap="1" valign="centre">
        {% if done > 3 %}<figure of="{{ draw.tick }}" alt="{{ t('ticked') }}" style="plain"/>{% else %}<list marker="boxes" style="plain"><item><space height="6"/></item></list>{% endif %}
        <p style="plain" height="6.4">{{ t("rounds-all", count=card_count) }}</p>
        {% if number > 1 %}<p style="plain" height="6.4">{{ t("rounds-switched") }}: {% if done > 3 %}<b style="written">{{ round.switched }}</b>{% else %}__{% endif %}</p>{% endif %}
      </row>
    </stack>
  </row>
</callout>
{% endmacro %}

{% macro middle(along, way) %}
{% set halfway = along.halfway %}
{% if not halfway %}
<p><b style="term">{{ t(way)|sentence }}</b></p>
<p>{{ t("means-example", sum=along.values|join(" + ") if along.values|length < 9 else along.sum, count=along.values|length, mean=along.mean, cell=along.cell) }}</p>
<p>{{ t("demo-sum", sum=along.sum) }}</p>
{% else %}
<p><b style="term">{{ t("demo-" ~ way) }}:</b> {{ t("demo-outermost", low=halfway.low, high=halfway.high) }}</p>
<p>{% if halfway.sides %}
{% set lower = (halfway.low + halfway.high) // 2 %}{% set below, above = halfway.sides %}
{{ t("demo-line-even" if below == above else "demo-line-more", lower=lower, higher=lower + 1, below=below, above=above, cell=halfway.cell) }}
{% else %}{{ t("demo-halfway", cell=halfway.cell) }}{% endif %}</p>
{% endif %}
{% endmacro %}

{% if part == "4" %}
{% for way in ["across", "up"] %}
{% call turn(map(demo.throw[way]), t("demo-roll-" ~ way)) %}
  <row columns="52 *" gap="8" valign="centre">
    <figure of="{{ demo.throw.dice[loop.index0] }}"/><p style="poster" height="40">{{ demo.throw.cell[loop.index0] }} {{ t(way) }}</p>
  </row>
  {% if loop.last %}<p>{{ t("demo-roll-star") }}</p>{% endif %}
{% endcall %}
{% endfor %}
{% call turn(map(demo.throw.all), t("demo-roll-rest")) %}
  <callout tone="paper" style="excerpt"><p style="subhead">{{ t("title-rounds") }}: {{ t("throw") }}</p><figure of="{{ draw_boxes(demo.k, demo.k, demo.throw.places, true) }}" width="{{ [demo.k * 28, 120]|min }}" alt="{{ demo.throw.alt }}"/></callout>
  <p>{{ aside("star-taken") }}</p>
{% endcall %}
{% call hold(4) %}
  <row columns="* 130" gap="10" valign="centre">
    <list marker="numbers" style="lead"><item><p>{{ t("throw-text") }}</p></item><item><p>{{ t("task-4") }}</p></item></list>
    {{ diagram("throw") }}
  </row>
  <p>{{ aside("star-taken") }}</p>
{% endcall %}

{% elif part == "5" %}
{% call turn(map(demo.throw.all), heading(1, "count")) %}<p>{{ t("demo-draw-stars") }}{% if axes_mode == "fixed" %} {{ t("demo-dots") }}{% endif %}</p>{{ sheet(1, demo.count.before) }}{% endcall %}
{% call turn(map(demo.count.asked), heading(1, "count")) %}{{ asks(t("demo-nearest")) }}{% endcall %}
{% call turn(map(demo.count.answered), heading(1, "count")) %}<p>{{ t("demo-counted", star=demo.count.star) }}</p>{{ sheet(1, demo.count.after) }}{% endcall %}
{% if demo.tie %}
{% call turn(map(demo.tie.asked), t("tie")) %}{{ asks(t("demo-tie", a=demo.tie.stars[0], b=demo.tie.stars[1])) }}{% endcall %}
{% call turn(map(demo.tie.measured), t("tie")) %}
  {% if is_senior %}
  <p style="plain">{{ t("demo-pythagoras") }}</p>
  {% for x, y in demo.tie.gaps %}<p style="{{ 'term' if demo.tie.stars[loop.index0] == demo.tie.star else 'plain' }}">{{ demo.tie.stars[loop.index0] }}: {{ x }}² + {{ y }}² = {{ x * x + y * y }}</p>{% endfor %}
  {% else %}<p>{{ t("demo-measured", star=demo.tie.star) }}</p>{% endif %}
  {{ sheet(1, demo.tie.after) }}
{% endcall %}
{% endif %}
{% call beside(diagram("still-tie"), t("tie-still")) %}<p>{{ t("tie-still-text") }}</p>{% endcall %}
{% call turn(map(first.counted), heading(1, "count")) %}<p>{{ t("demo-letters") }}</p>{{ sheet(1, first.sheet) }}{% endcall %}
{% call turn(map(first.looped), heading(1, "loop")) %}<p>{{ step_text("loop", computes_means) }}</p>{{ sheet(1, first.sheet, 2) }}{% endcall %}
{% for move in demo.moves[:1 if computes_means else 2] %}
{% call turn(map(move.asked), heading(1, "move")) %}{{ asks(t("demo-where", star=move.star)) }}{% endcall %}
{% for way in ["across", "up"] %}
{% call turn(map(move.axes[loop.index0].map), t("demo-star", star=move.star)) %}{{ middle(move.axes[loop.index0], way) }}{% if not computes_means %}<space height="2"/>{{ art("measurer" if loop.first else "reader", 36) }}{% endif %}{% endcall %}
{% endfor %}
{% endfor %}
{% if not computes_means %}{% call beside(diagram("even-sides"), t("even-sides")) %}<p>{{ t("even-sides-text") }}</p>{% endcall %}{% endif %}
{% call turn(map(first.moved, first.alt), heading(1, "move")) %}<p>{{ t("demo-moved") }}</p>{{ sheet(1, first.sheet, 3) }}{% endcall %}
{% call turn(map(first.moved, first.alt), heading(1, "check")) %}<p>{{ first.counts|join(" + ") }} = {{ card_count }}</p><p>{{ t("demo-next") }}</p>{{ sheet(1, first.sheet, 4) }}{% endcall %}

{% for round in demo.rounds[1:] %}
{% set number, before = loop.index + 1, demo.rounds[loop.index0] %}
{% call turn(map(before.moved, before.alt), heading(number, "count")) %}{{ asks(t("demo-anyone"), false) }}{{ sheet(number, round.blank) }}{% endcall %}
{% call turn(map(round.counted, round.alt), heading(number, "count")) %}
  <p>{{ t("demo-switched", count=round.switched) }}</p>
  <callout tone="paper" style="excerpt">
    <row gap="5">{% for picture in round.compared %}<stack><p style="subhead" height="6">{{ t("round")|sentence }} {{ number - 1 + loop.index0 }}</p><figure of="{{ picture }}" alt="{{ round.alt }}" style="plain"/></stack>{% endfor %}</row>
  </callout>
{% endcall %}
{% call turn(map(round.moved, round.alt), t("stop") if round.switched == 0 else t("round")|sentence ~ " " ~ number) %}
  <p>{{ t("demo-stop" if round.switched == 0 else "demo-again") }}</p>{{ sheet(number, round.sheet, 4) }}
{% endcall %}
{% endfor %}
{% if sums_distances %}
{% call turn(map(demo.spokes, demo.rounds[-1].alt), t("distance-total")) %}
  <p>{{ t("distance-text") }}</p>
  <callout tone="paper" style="excerpt"><row columns="* 30" valign="centre">{{ boxes(demo.k, t("distance-total"), demo.distances, across=demo.k) }}<p>{{ t("sum") }}: <b style="written">{{ demo.total }}</b></p></row></callout>
{% endcall %}
{% endif %}
{% call hold(5) %}
  <row gap="6">
    {% for step in steps %}
    <stack>{{ step_picture(step, computes_means) }}<space height="2"/><h2 style="step" height="12">{{ loop.index }} {{ t("step-" ~ step) }}</h2><p>{{ t("step-" ~ step ~ "-text-short") }}</p></stack>
    {% endfor %}
  </row>
  <row columns="34 *" valign="centre">{{ art("stopping", 26) }}<p><b style="term">{{ t("again-short") }}</b>{% if computes_means %} {{ t("task-5-senior") }}{% endif %}</p></row>
{% endcall %}

{% else %}
{% call hold("5b", t("second-game")) %}
  <row columns="* 130" gap="10" valign="centre">
    <list marker="numbers" style="lead"><item><p>{{ t("task-5b") }}</p></item><item><p>{{ t("task-5b-compare") }}</p></item></list>
    {{ diagram("throw") }}
  </row>
{% endcall %}
{% endif %}
