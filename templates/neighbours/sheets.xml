{#- The `example` is the same for every pupil, and the `exercise` is her own. -#}
{% from "shared/parts.xml" import own_masthead, your_turn, to_read, garment, task, closing %}
{% from "neighbours/parts.xml" import vote_lines %}

{#- In large print the table must still stand beside its map, so it has no pictures. -#}
{% macro step_table(solved, height) %}
<table columns="{{ '11 *' if is_large else '12 13 *' }}" ruling="grid" valign="centre" align="centre" padding="0.05">
  <head height="7">{% if is_large %}<td/>{% else %}<th span="2">{{ t("neighbours-garment") }}</th>{% endif %}<th>{{ t("neighbours-steps") }}</th></head>
  {% for point in solved.known %}
  <tr height="{{ height }}">
    <th>{{ point.letter }}</th>
    {% if not is_large %}<td><figure of="{{ shapes[point.class] }}" width="{{ height - 0.6 }}" alt="{{ t('item-' ~ point.item) }}"/></td>{% endif %}
    <td>{% if solved.steps %}{{ solved.steps[loop.index0] }}{% endif %}</td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% if example is defined %}
{% set warm_up = example.warm_up %}
{{ own_masthead(t("title-neighbours-worksheets")) }}
<h2 style="step">{{ t("warm-up") }}</h2>
<p>{{ to_read("warm-up-text") }}</p>
{% for shelf in (warm_up.known + [warm_up.new])|batch(1 if is_large else 3) %}
<row gap="3" style="figure">
  {% for known in shelf %}
  {% set is_new = known.item == warm_up.new.item %}
  {% set name %}<p style="strong">{% if is_new %}{{ t("neighbours-new")|sentence }}: {{ t("item-" ~ known.item) }}{% else %}{{ t("item-" ~ known.item)|sentence }}{% endif %}</p>{% endset %}
  {% set traits %}<list marker="{{ 'bullets' if is_new else 'boxes' }}">{% for feature in known.features %}<item>{{ t("trait-" ~ feature) }}</item>{% endfor %}</list>{% endset %}
  <callout tone="{{ 'cream' if is_new else 'mist' }}">
    <row columns="{{ '24 38 *' if is_large else '13 *' if flows else '22 *' }}" gap="2" valign="centre" style="figure">{{ garment(known.item, 13 if flows and not is_large else 22) }}{{ name }}{% if is_large %}{{ traits }}{% endif %}</row>
    {% if not is_large %}{{ traits }}{% endif %}
  </callout>
  {% endfor %}
</row>
{% endfor %}
<field label="{{ t('warm-up-answer') }}"/>
<spring most="8"/>
<h2>{{ t("example") }}</h2>
<p keep="">{{ to_read("neighbours-example") }}</p>
{% set map %}<figure of="{{ example.map }}" alt="{{ example.alt }}"/>{% endset %}
{% set counting %}<p style="speech">{{ t("neighbours-counting") }}</p>{% endset %}
{% if is_large %}
{{ counting }}
<row columns="76 *" keep="">{{ map }}{{ step_table(example, 8.4) }}</row>
{% else %}
<row columns="{{ 74 if flows else 93 }} 46 *" gap="6">{{ map }}{{ step_table(example, 7.4 if flows else 10.6) }}{{ counting }}</row>
{% endif %}
<callout tone="cream">{{ vote_lines(example, 7) }}<p>{{ t("neighbours-moral") }}</p></callout>
{% if flows %}<spring most="8"/>{% endif %}
{% endif %}

{% if exercise is defined %}
{{ your_turn(exercise.code) }}
{% call task(1) %}{{ to_read("neighbours-task") }}{% endcall %}
{% set map %}
<stack>
  <figure of="{{ exercise.map }}" alt="{{ exercise.alt }}"/>
  <row gap="1" style="plain">
    {% for item in exercise.classes if tightness < 2 %}
    <row columns="8 *" gap="1" valign="centre" style="plain"><figure of="{{ shapes[loop.index0] }}"/><p>{{ t("item-" ~ item) }}</p></row>
    {% endfor %}
  </row>
</stack>
{% endset %}
{% if is_large %}
<row columns="97 *" gap="2">{{ map }}{{ step_table(exercise, 7.6 if exercise.known|length > 8 else 10.4) }}</row>
{% else %}
<row columns="121 *" gap="6" style="figure">{{ map }}{{ step_table(exercise, 9.4 if exercise.known|length > 8 else 13.4) }}</row>
{% endif %}
<spring most="3"/>
{% call task(2) %}{{ t("neighbours-task-vote") }}{% endcall %}
<table columns="18 * * *" ruling="grid" valign="centre" padding="0.1" style="figure">
  <head><td/><th>{{ t("neighbours-nearest") }}</th><th>{{ t("neighbours-votes") }}</th><th>{{ t("neighbours-guess") }}</th></head>
  {% for k in exercise.ks %}<tr height="{{ 8.2 if exercise.ks|length > 2 or tightness else 10 }}"><th>k = {{ k }}</th><td/><td/><td/></tr>{% endfor %}
</table>
<spring most="3"/>
{{ closing("ask-k" if is_senior and level != "support" else "ask-alike", "neighbours-home", "neighbours-challenge", "neighbours-exit") }}
{% endif %}
