{#- Pieces of any guide or key. -#}
{% from "shared/parts.xml" import art %}

{#- The top of a teacher's first page. -#}
{% macro letterhead(heading, summary) %}
<callout tone="{{ 'squares' if is_senior else 'hills' }}" style="band">
  <row columns="17 * 48" gap="3" valign="centre">
    {{ art(emblem) }}
    <stack>
      <p style="kicker" height="4.4">{{ kicker }}</p>
      <h1 style="title">{{ heading }}</h1>
      <p style="quiet">{{ summary }}</p>
    </stack>
    {{ art("notebook" if is_senior else "camp", 18, "end") }}
  </row>
</callout>
{% endmacro %}

{#- A heading in a guide. -#}
{% macro section(key, picture) %}
<row columns="13 *" gap="2.5" valign="centre" keep="" style="section">{{ art(picture, 11) }}<h2 style="panel-title">{{ t(key) }}</h2></row>
{% endmacro %}

{#- A paragraph whose first words are bold, from the strings `key` and `key-text`. -#}
{% macro lead_in(key) %}<p><b>{{ t(key) }}</b> {{ t(key ~ "-text") }}</p>{% endmacro %}

{#- The top of a key, and the heading over each pupil's answers in it. -#}
{% macro key_head(heading, count) %}
<running><p style="quiet">{{ heading }}</p></running>
{{ letterhead(heading, t("key-summary", year=year, count=count)) }}
{% endmacro %}

{% macro key_name(task) %}<p style="subhead">{{ t("sheet-code", code=task.code) }}</p><p style="quiet">{{ task.names }}</p>{% endmacro %}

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

{% macro slide_numbers(phase) %}{% set own = pictures.slides[phase] %}{{ t("guide-slides") }} {{ own.first }}{% if own.last > own.first %}–{{ own.last }}{% endif %}{% endmacro %}

{#- The aim beside the goals, which are keys. -#}
{% macro aim(key, goals, columns) %}
<row columns="{{ columns }}" gap="5" style="figure">
  <p style="plain"><b>{{ t("guide-aim") }}</b> {{ t(key) }}</p>
  <list marker="boxes" style="plain">{% for goal in goals %}<item>{{ t(goal) }}</item>{% endfor %}</list>
</row>
{% endmacro %}

{#- How to tell that they have learnt: a goal's sign is `key-sign`, and a question's answer `key-answer`. -#}
{% macro learnt(goals, signs, questions) %}
{{ section("guide-learnt", "checker") }}
<table columns="* 1.5*">
  <head><th>{{ t("guide-goal") }}</th><th>{{ t("guide-sign") }}</th></head>
  {% for goal in goals %}<tr><th>{{ t(goal) }}</th><td>{{ t(signs[loop.index0] ~ "-sign") }}</td></tr>{% endfor %}
</table>
<table columns="* 1.5*">
  <head><th>{{ t("guide-question") }}</th><th>{{ t("guide-answer") }}</th></head>
  {% for key in questions %}<tr><td style="speech">{% if key is endingwith("-challenge") %}<span style="aside">{{ t("level-challenge")|sentence }}:</span> {% endif %}{{ t(key) }}</td><td>{{ t(key ~ "-answer") }}</td></tr>{% endfor %}
</table>
{% endmacro %}

{% macro beliefs(prefix, keys) %}
{{ section("guide-beliefs", "asking") }}
<table columns="* 1.3* 1.3*">
  <head><th>{{ t("beliefs-said") }}</th><th>{{ t("beliefs-ask") }}</th><th>{{ t("beliefs-true") }}</th></head>
  {% for own in keys %}{% set key = prefix ~ "-" ~ own %}
  <tr><th>{{ t(key) }}</th><td style="speech">{{ t(key ~ "-ask") }}</td><td>{{ t(key ~ "-text") }}</td></tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro curriculum() %}
{% if aims %}
{{ section("guide-curriculum", "algorithm") }}
<p keep="">{{ t("guide-curriculum-text") }}</p>
{{ definitions("aim", aims, 78) }}
{% endif %}
{% endmacro %}
