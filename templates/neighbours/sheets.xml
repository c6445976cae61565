{#- "front" is the same for every pupil; "back" holds one exercise; "key" is the teacher's. -#}
{% from "shared/parts.xml" import masthead, letterhead, garment, questions %}

{% macro step_table(task, height) %}
<table columns="12 13 *" ruling="grid" valign="centre" align="centre" padding="0.05">
  <head height="7"><th span="2">{{ t("neighbours-garment") }}</th><th>{{ t("neighbours-steps") }}</th></head>
  {% for point in task.known %}
  <tr height="{{ height }}">
    <th>{{ point.letter }}</th>
    <td><figure of="{{ shapes[point.class] }}" width="{{ height - 0.6 }}" alt="{{ t('item-' ~ point.item) }}"/></td>
    <td>{% if task.steps %}{{ task.steps[loop.index0] }}{% endif %}</td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro vote_lines(task, width) %}
{% for vote in task.votes %}
<row columns="{{ width }} *" gap="2" valign="centre" style="figure">
  <figure of="{{ rings[loop.index0] }}"/>
  <p style="plain"><b>{{ "k = " ~ vote.k }}:</b> {{ t("neighbours-vote", voters=vote.voters, tally=vote.tally) }} <b style="term">{{ vote.winner }}</b></p>
</row>
{% endfor %}
{% endmacro %}

{% if part == "front" %}
{{ masthead(t("title-neighbours-worksheets"), none) }}
<h2 style="step">{{ t("warm-up") }}</h2>
<p>{{ t("warm-up-text") }}</p>
<row gap="3">
  {% for known in warm_up.known + [warm_up.new] %}
  <callout tone="{{ 'cream' if loop.last else 'mist' }}">
    <row columns="24 *" gap="2" valign="centre" style="figure">
      {{ garment(known.item, 24) }}
      <p style="strong">{% if loop.last %}{{ t("neighbours-new")|sentence }}: {{ t("item-" ~ known.item) }}{% else %}{{ t("item-" ~ known.item)|sentence }}{% endif %}</p>
    </row>
    <list marker="{{ 'bullets' if loop.last else 'boxes' }}">{% for feature in known.features %}<item>{{ t("trait-" ~ feature) }}</item>{% endfor %}</list>
  </callout>
  {% endfor %}
</row>
<field label="{{ t('warm-up-answer') }}"/>
<spring most="8"/>
<h2>{{ t("example") }}</h2>
<p>{{ t("neighbours-example") }}</p>
<row columns="90 48 *" gap="8">
  <figure of="{{ task.map }}" alt="{{ task.alt }}"/>
  {{ step_table(task, 10.6) }}
  <p style="speech">{{ t("neighbours-counting") }}</p>
</row>
<callout tone="cream">{{ vote_lines(task, 7) }}<p>{{ t("neighbours-moral") }}</p></callout>

{% elif part == "back" %}
{{ masthead(t("your-turn"), t("sheet-code", code=code)) }}
<field label="{{ t('name') }}:"/>
<p>{{ t("neighbours-task") }}</p>
<row columns="116 *" gap="10">
  <stack>
    <figure of="{{ task.map }}" alt="{{ task.alt }}"/>
    <row gap="1">
      {% for item in classes %}
      <row columns="8 *" gap="1" valign="centre"><figure of="{{ shapes[loop.index0] }}"/><p height="10.4">{{ t("item-" ~ item) }}</p></row>
      {% endfor %}
    </row>
  </stack>
  {{ step_table(task, 9.4 if task.known|length > 8 else 13.4) }}
</row>
<table columns="18 * * *" ruling="grid" valign="centre" padding="0.15">
  <head><td/><th>{{ t("neighbours-nearest") }}</th><th>{{ t("neighbours-votes") }}</th><th>{{ t("neighbours-guess") }}</th></head>
  {% for k in task.ks %}<tr height="{{ 8.4 if task.ks|length > 2 else 11 }}"><th>k = {{ k }}</th><td/><td/><td/></tr>{% endfor %}
</table>
<spring most="6"/>
{{ questions(["ask-alike", "ask-k"], 2 if is_tall else 1) }}

{% else %}
{{ letterhead(t("title-neighbours-answers"), t("key-summary", year=year, count=tasks|length), []) }}
<callout tone="mist">
  <p><b>{{ t("warm-up") }}:</b> {% for known in warm_up.known %}{{ t("warm-up-shared", item=t("item-" ~ known.item)|sentence, count=warm_up.shared[loop.index0]) }} {% endfor %}{{ t("warm-up-answer") }} <b>{{ t("item-" ~ warm_up.nearest) }}</b></p>
</callout>
{% for task in tasks %}
<row columns="55 *" gap="6">
  <figure of="{{ task.map }}" alt="{{ task.alt }}"/>
  <stack>
    <h2 style="step">{{ t("sheet-code", code=task.code) }}</h2>
    <table columns="20 {% for _ in task.known %}* {% endfor %}" ruling="grid" align="centre" padding="0.2">
      <head><th align="start">{{ t("neighbours-garment") }}</th>{% for point in task.known %}<th>{{ point.letter }}</th>{% endfor %}</head>
      <tr><th align="start">{{ t("neighbours-steps") }}</th>{% for steps in task.steps %}<td>{{ steps }}</td>{% endfor %}</tr>
    </table>
    {{ vote_lines(task, 5) }}
  </stack>
</row>
{% endfor %}
{% endif %}
