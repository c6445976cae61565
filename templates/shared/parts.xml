{#- Pieces that any lesson may use. -#}

{#- The top of a pupil's page. `badge` is "group" for the group's number, or any text. -#}
{% macro masthead(heading, badge="group") %}
<p style="kicker" height="5.2" keep="">{{ kicker }}</p>
<row columns="* 40" valign="centre">
  <h1 style="title" height="9.2">{{ heading }}</h1>
  {% if badge %}{{ pill(badge) }}{% endif %}
</row>
{% endmacro %}

{% macro pill(badge="group") %}
<callout tone="cream" align="centre" style="strong">
  {% if badge == "group" %}<slot name="group" height="5.4"/>{% else %}<p height="5.4">{{ badge }}</p>{% endif %}
</callout>
{% endmacro %}

{#- The top of a teacher's first page, with a few pictures for company. -#}
{% macro letterhead(heading, summary, figures, width=19) %}
<row columns="* {% for _ in figures %}19 {% endfor %}" gap="1" valign="end">
  <stack>
    <p style="kicker" height="4.4">{{ kicker }}</p>
    <h1 style="title">{{ heading }}</h1>
    <p style="quiet">{{ summary }}</p>
  </stack>
  {% for figure in figures %}<figure of="{{ figure }}" width="{{ width }}" align="end"/>{% endfor %}
</row>
{% endmacro %}

{#- A paragraph whose first words are bold, from the strings `key` and `key-text`. -#}
{% macro lead_in(key) %}<p><b>{{ t(key) }}</b> {{ t(key ~ "-text") }}</p>{% endmacro %}

{% macro garment(item, width) %}
<figure of="{{ draw.garment(item) }}" width="{{ width }}" align="centre" alt="{{ t('item-' ~ item) }}"/>
{% endmacro %}

{#- Questions with lines to answer on. -#}
{% macro questions(keys, lines=1) %}
<list marker="numbers">
  {% for key in keys %}<item><p style="plain">{{ t(key) }}</p><field lines="{{ lines }}"/></item>{% endfor %}
</list>
{% endmacro %}

{% macro file_table() %}
<table columns="58 18 18 *">
  <head><th>{{ t("list-file") }}</th><th>{{ t("list-pages") }}</th><th>{{ t("list-paper") }}</th><th>{{ t("list-how") }}</th></head>
  {% for file in files %}
  <tr><td>{{ file.file }}</td><td>{{ file.pages }}</td><td>{{ file.paper }}</td><td>{{ file.how }}</td></tr>
  {% endfor %}
</table>
{% endmacro %}

{#- A table of terms: the strings `prefix-key` and `prefix-key-text` for each key. -#}
{% macro definitions(prefix, keys, width=44) %}
<table columns="{{ width }} *">
  {% for key in keys %}<tr><th>{{ t(prefix ~ "-" ~ key) if prefix == "term" else t(prefix ~ "-" ~ key)|sentence }}</th><td>{{ t(prefix ~ "-" ~ key ~ "-text") }}</td></tr>{% endfor %}
</table>
{% endmacro %}
