{#- The `example` is the same for every pupil, and the `exercise` is her own. -#}
{% from "shared/parts.xml" import own_masthead, your_turn, to_read, garment, questions, starters %}
{% from "neighbours/parts.xml" import vote_lines %}

{#- In large print the table must still stand beside its map, so it has no pictures. -#}
{% macro step_table(task, height) %}
<table columns="{{ '11 *' if is_large else '12 13 *' }}" ruling="grid" valign="centre" align="centre" padding="0.05">
  <head height="7">{% if is_large %}<td/>{% else %}<th span="2">{{ t("neighbours-garment") }}</th>{% endif %}<th>{{ t("neighbours-steps") }}</th></head>
  {% for point in task.known %}
  <tr height="{{ height }}">
    <th>{{ point.letter }}</th>
    {% if not is_large %}<td><figure of="{{ shapes[point.class] }}" width="{{ height - 0.6 }}" alt="{{ t('item-' ~ point.item) }}"/></td>{% endif %}
    <td>{% if task.steps %}{{ task.steps[loop.index0] }}{% endif %}</td>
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
<row columns="{{ 70 if flows else 88 }} 50 *" gap="6">{{ map }}{{ step_table(example, 7.4 if flows else 10.6) }}{{ counting }}</row>
{% endif %}
<callout tone="cream">{{ vote_lines(example, 7) }}<p>{{ t("neighbours-moral") }}</p></callout>
{% if flows %}<spring most="8"/>{% endif %}
{% endif %}

{% if exercise is defined %}
{{ your_turn(exercise.code) }}
<p keep="">{{ to_read("neighbours-task") }}</p>
{% set map %}
<stack>
  <figure of="{{ exercise.map }}" alt="{{ exercise.alt }}"/>
  <row gap="1">
    {% for item in exercise.classes %}
    <row columns="8 *" gap="1" valign="centre"><figure of="{{ shapes[loop.index0] }}"/><p>{{ t("item-" ~ item) }}</p></row>
    {% endfor %}
  </row>
</stack>
{% endset %}
{% if is_large %}
<row columns="94 *">{{ map }}{{ step_table(exercise, 7.6 if exercise.known|length > 8 else 10.4) }}</row>
{% else %}
<row columns="116 *" gap="10">{{ map }}{{ step_table(exercise, 9.4 if exercise.known|length > 8 else 13.4) }}</row>
{% endif %}
<table columns="18 * * *" ruling="grid" valign="centre" padding="0.15">
  <head><td/><th>{{ t("neighbours-nearest") }}</th><th>{{ t("neighbours-votes") }}</th><th>{{ t("neighbours-guess") }}</th></head>
  {% for k in exercise.ks %}<tr height="{{ 8.4 if exercise.ks|length > 2 else 11 }}"><th>k = {{ k }}</th><td/><td/><td/></tr>{% endfor %}
</table>
<spring most="6"/>
{{ starters(["ask-alike"]) if level == "support" else questions(["ask-k", "neighbours-challenge"] if level == "challenge" else ["ask-alike", "ask-k"]) }}
{% endif %}
