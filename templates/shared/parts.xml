{#- Pieces that any lesson may use. -#}

{#- The top of a group's page. What is laminated serves other classes too, and has no header. -#}
{% macro masthead(heading, is_laminated=false) %}
<p style="kicker" height="5.2" keep="">{{ title if is_laminated else kicker }}</p>
<row columns="* 40" valign="centre">
  <h1 style="title" height="9.2">{{ heading }}</h1>
  {{ pill() }}
</row>
{% endmacro %}

{#- The top of a pupil's own sheet, and of the pages that it runs on to. -#}
{% macro own_masthead(heading, badge="group") %}
<running>
  <row columns="1.5* * 26" gap="2" valign="centre">
    <p style="subhead">{{ heading|alone }}</p><slot name="name" align="end"/><slot name="group" align="end"/>
  </row>
</running>
{% set name %}<field label="{{ t('name')|alone }}:" slot="name"/>{% endset %}
{% if is_large %}
{% if has_header %}<p style="kicker" keep="">{{ kicker }}</p>{% endif %}
<row columns="* 34" valign="centre"><h1 style="panel-title">{{ heading }}</h1>{{ pill(badge) }}</row>
{{ name }}
<space height="1"/>
{% else %}
<p style="kicker" height="5.2" keep="">{{ kicker|alone }}</p>
<row columns="* 68 34" valign="centre"><h1 style="title" height="9.2">{{ heading }}</h1>{{ name }}{{ pill(badge) }}</row>
{% endif %}
{% endmacro %}

{#- The top of a worksheet's own exercise: a new side, unless the sheet flows. -#}
{% macro your_turn(code) %}
{% if flows %}
<row columns="* 34" valign="centre" keep=""><h2 style="panel-title">{{ t("your-turn") }}</h2>{{ pill(t("sheet-code", code=code)) }}</row>
{% else %}
{{ own_masthead(t("your-turn"), t("sheet-code", code=code)) }}
{% endif %}
{% endmacro %}

{#- The string, or the one with less to read: for support, and where two languages are both large. -#}
{% macro to_read(key) %}{{ t(key ~ "-short" if level == "support" or is_large and is_bilingual else key) }}{% endmacro %}

{% macro pill(badge="group") %}
<callout tone="cream" align="centre" style="strong">
  {% if badge == "group" %}<slot name="group" height="5.4"/>{% else %}<p height="5.4">{{ badge|alone }}</p>{% endif %}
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

{#- Questions with lines to answer on, and more where the page has room. With `ending` "-start",
    they are sentences to finish. -#}
{% macro questions(keys, lines=1, ending="") %}
{% for key in keys %}
<list marker="numbers" first="{{ loop.index }}" style="plain"><item><p style="plain">{{ t(key ~ ending) }}</p><field lines="{{ lines }}"/></item></list>
<spare-lines most="{{ 9 // keys|length - lines }}"/>
{% endfor %}
{% endmacro %}

{% macro starters(keys, lines=1) %}{{ questions(keys, lines, "-start") }}{% endmacro %}

{#- The pupils whose own sheets differ, for the teacher's eyes. -#}
{% macro needs_table() %}
{% if needs %}
<h2>{{ t("guide-needs") }}</h2>
<p keep="">{{ t("guide-needs-text") }}</p>
<table columns="* 22 1.4*">
  <head><th>{{ t("name") }}</th><th>{{ t("needs-group") }}</th><th>{{ t("needs-gets") }}</th></head>
  {% for pupil in needs %}
  {% set gets = ([t("level-" ~ pupil.level)] if pupil.level else []) + ([t("who-large")] if pupil.large else []) + ([t("needs-language", language=pupil.language)] if pupil.language else []) %}
  <tr><td>{{ pupil.name or "–" }}</td><td>{{ pupil.group }}</td><td>{{ gets|listed|sentence }}</td></tr>
  {% endfor %}
</table>
{% endif %}
{% endmacro %}

{#- Who sits where, and nothing more about anyone. Long names get fewer groups to a slide. -#}
{% macro group_slides() %}
{% set longest = class|map(attribute="longest")|max if class else 0 %}
{% set across = 5 if longest < 12 else 4 if longest < 16 else 3 if longest < 23 else 2 %}
{% for groups in class|batch(2 * across) %}
<page-break/>
<h1>{{ t("slide-groups") }}</h1>
<spring/>
{% set columns = across if class|length > 2 * across else [(groups|length + 1) // 2, [3, across]|min]|max %}
{% for shelf in groups|batch(columns) %}
<row columns="{% for _ in range(columns) %}* {% endfor %}">
  {% for group in shelf %}
  <callout tone="{{ 'mist' if group.number % 2 else 'cream' }}">
    <h2 style="subhead" height="10">{{ t("group", number=group.number) }}</h2>
    {% for name in group.names %}<p style="plain" height="9.4">{{ name }}</p>{% endfor %}
    {% if group.size > group.names|length %}<p style="quiet">+ {{ group.size - group.names|length }}</p>{% endif %}
  </callout>
  {% endfor %}
</row>
{% endfor %}
<spring/>
{% endfor %}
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
