{% from "shared/parts.xml" import letterhead, lead_in, file_table, needs_table, definitions %}
{% from "map/parts.xml" import step_text, diagram, story_text, terms %}
{#- Minutes for each phase and for tidying up, in a lesson of 60, 45 and 90. -#}
{% set minutes = {60: [5, 4, 8, 3, 22, 7, 6, 5], 45: [3, 2, 6, 2, 18, 6, 5, 3], 90: [8, 6, 10, 4, 35, 12, 10, 5]} %}
{% set axes_mode = "mixed" if has_fixed and has_free else "fixed" if has_fixed else "free" %}

{% macro variant(phase, what) -%}
{{ t("phase-2-" ~ what ~ "-" ~ ("fixed" if axes_mode == "fixed" else "free") if phase == 2 else "phase-" ~ phase ~ "-" ~ what) }}
{%- if phase == 2 and what == "do" and axes_mode == "mixed" %} {{ t("phase-2-mixed") }}{% endif %}
{%- if phase == 3 and what == "do" and monsters %} {{ t("grid-reading") }}{% endif %}
{%- if phase == 5 and what == "do" and has_second_game %} {{ t("phase-5-second") }}{% endif %}
{%- endmacro %}

{% set class = t("guide-groups", count=groups) if groups else t("guide-masters") %}
{{ letterhead(t("title-guide"), t("guide-summary", year=year, class=class), [draw.likeness(1), draw.likeness(7), draw.likeness(9)]) }}
<p><b>{{ t("guide-aim") }}</b> {{ t("guide-aim-text") }}</p>
<table columns="14 35 1.2* *" padding="0.25">
  <head><th>{{ t("minutes") }}</th><th>{{ t("phase") }}</th><th>{{ t("guide-do") }}</th><th>{{ t("guide-say") }}</th></head>
  {% for phase in range(1, 9) %}
  <tr>
    <td>{{ minutes[60][:loop.index0]|sum }}–{{ minutes[60][:phase]|sum }}</td>
    <th>{% if phase < 8 %}{{ phase }} {% endif %}{{ t("phase-" ~ phase) }}</th>
    {% if phase < 8 %}<td>{{ variant(phase, "do") }}</td><td style="speech">{{ variant(phase, "say") }}</td>
    {% else %}<td span="2">{{ t("phase-8-do") }}</td>{% endif %}
  </tr>
  {% endfor %}
</table>
<spring most="3"/>
<callout tone="cream">
  <h2 style="subhead">{{ t("guide-story") }}</h2>
  {% if story and story|join|length > 900 %}<p>{{ t("guide-story-later") }}</p>{% else %}<p>{% for paragraph in story or [t("story-opening"), t("story-task", count=card_count)] %}{{ paragraph }} {% endfor %}</p>{% endif %}
</callout>
<spring most="3"/>
<row gap="5">
  {% for step in ["count", "loop", "move"] %}
  <stack>
    <row columns="30 *" gap="3" valign="centre" style="figure">{{ diagram(step) }}<h2 style="step">{{ loop.index }} {{ t("step-" ~ step) }}</h2></row>
    <p>{{ step_text(step) }}</p>
  </stack>
  {% endfor %}
</row>
<p><b>{{ t("tie") }}</b> {{ t("tie-text") }} <b>{{ t("stop") }}</b> {{ t("stop-text") }}</p>

<page-break/>
<h2>{{ t("guide-print") }}</h2>
<p>{{ t("guide-print-class" if groups else "guide-print-masters") }} {{ t("guide-print-scale") }}{% if is_laminated %} {{ t("guide-print-laminated") }}{% endif %}</p>
{% if files %}{{ file_table() }}{% endif %}
{% if is_survey %}<callout tone="cream"><p><b>{{ t("guide-survey") }}</b> {{ t("guide-survey-text") }}</p></callout>{% endif %}

<h2>{{ t("guide-fetch-class" if groups else "guide-fetch-masters") }}</h2>
{% set sets = groups or 1 %}
<list marker="boxes">
  <item>{{ t("fetch-tools", count=sets) }}</item>
  {% if strings %}<item>{{ t("fetch-string", count=strings, metres=(strings * 3 + 1) // 2) }}</item>{% endif %}
  {% if long_strings %}<item>{{ t("fetch-long-string", count=long_strings, metres=long_strings * 3) }}</item>{% endif %}
  <item>{{ t("fetch-bags", count=sets) }}</item>
  <item>{{ t("fetch-rest") }}</item>
</list>

{% if has_cards or has_grids %}
<h2>{{ t("guide-cut") }}</h2>
<list marker="numbers">
  <item>{{ t("cut-measure") }}</item>
  <item>{{ t("cut-stack") }}{% if has_large %} {{ t("cut-large") }}{% endif %}</item>
  <item>{{ t("cut-laminate") }}</item>
  <item>{{ t("cut-bag") }}{% if has_card_backs %} {{ t("cut-backs") }}{% endif %}</item>
  {% if is_tiled or has_large %}<item>{{ t("cut-join") }}</item>{% endif %}
</list>
{% endif %}
<callout tone="mist">
  <p><b>{{ t("guide-lost") }}</b> {{ t("guide-lost-text") }}</p>
  <p style="speech">monsterkartet pack --plan {{ plan_file }}{% if groups %} --set 1{% endif %} --cards {{ bank[1].id }},{{ bank[3].id }}</p>
</callout>

<h2>{{ t("guide-who") }}</h2>
<p>{{ t("guide-threes") }}{% if fours %} {{ t("guide-fours", groups=fours|join(", ")) }}{% endif %}</p>
<table columns="1.3* 28 1.3* 22 26">
  <head><th>{{ t("who-groups") }}</th><th>{{ t("who-level") }}</th><th>{{ t("who-axes") }}</th><th>{{ t("who-stars") }}</th><th>{{ t("who-language") }}</th></head>
  {% for row in editions %}
  <tr>
    <td><b>{{ row.groups }}</b>{% if row.names %} {{ row.names }}{% endif %}</td>
    <td>{{ t("level-" ~ row.level)|sentence }}{% if row.large %}, {{ t("who-large") }}{% endif %}</td>
    <td>{{ row.axes|join(" × ") if row.axes else t("who-free") }}</td>
    <td>{{ row.k }}</td>
    <td>{{ row.language }}</td>
  </tr>
  {% endfor %}
</table>

{{ needs_table() }}

<h2>{{ t("guide-phases") }}</h2>
<p>{{ t("guide-no-spoilers") }}</p>
{% for phase in range(1, 9) %}
<h3>{% if phase < 8 %}{{ phase }} {% endif %}{{ t("phase-" ~ phase) }} <span style="aside">· {{ t("minutes-count", count=minutes[60][loop.index0]) }}</span></h3>
<p style="prose">{{ variant(phase, "full") }}</p>
{% if phase == 1 and story and story|join|length > 900 %}{{ story_text() }}{% endif %}
{% if phase == 5 %}
<p style="prose">{{ t("phase-5-by-eye") }}{% if has_second_game %} {{ t("phase-5-second-full") }}{% endif %}</p>
{% endif %}
{% if phase == 6 %}
<space height="1"/>
<row columns="* * * *" gap="4">
  {% for map in gallery %}
  <stack>
    <figure of="{{ map.figure }}" alt="{{ map.alt }}"/>
    <p style="strong">{{ t("gallery-" ~ map.change) }}</p>
    <p style="small">{{ t("map-caption", across=map.axes[0], up=map.axes[1], count=map.k) }}</p>
  </stack>
  {% endfor %}
</row>
{% endif %}
{% if phase == 7 %}<p style="prose">{{ t("phase-7-exit") }} {{ t("exit-challenge-answer") }}</p>{% endif %}
{% endfor %}

<h2>{{ t("guide-timings") }}</h2>
<table columns="28 * * * * * * * 1.6*" align="centre">
  <head><th align="start">{{ t("phase") }}</th>{% for phase in range(1, 8) %}<th>{{ phase }}</th>{% endfor %}<th>{{ t("phase-8") }}</th></head>
  {% for length in [45, 60, 90] %}
  <tr><th align="start">{{ t("minutes-count", count=length) }}</th>{% for part in minutes[length] %}<td>{{ part }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{{ lead_in("timing-short") }}
{{ lead_in("timing-long") }}

<h2>{{ t("guide-when") }}</h2>
{{ definitions("when", ["tie", "stack", "empty", "shared", "middle", "endless", "early", "right"], 44) }}

<h2>{{ t("guide-levels") }}</h2>
<p>{{ t("guide-levels-text") }}</p>
{{ definitions("level", ["support", "standard", "challenge", "large"], 30) }}

<h2>{{ t("guide-background") }}</h2>
{% for key in ["algorithm", "simpler", "chance", "uses"] %}{{ lead_in("background-" ~ key) }}{% endfor %}
<p><b>{{ t("background-overlay") }}</b> {{ t("background-overlay-included" if has_answers else "background-overlay-text") }} {{ t("background-overlay-real") }}</p>
<p style="speech">monsterkartet answers --plan {{ plan_file }} --axes {{ example_axes }} --stars 1,4 3,3 6,2</p>

<h2>{{ t("guide-glossary") }}</h2>
<stack style="table">{{ definitions("term", terms + ["supervised"]) }}</stack>

{% if is_norwegian %}
<h2>{{ t("guide-curriculum") }}</h2>
<p keep="">{{ t("guide-curriculum-text") }}</p>
{{ definitions("aim", ["chance", "centre", "model", "species", "society"], 88) }}
{% endif %}

<h2>{{ t("guide-bank") }}</h2>
<p keep="">{{ t("guide-bank-text") }}</p>
{% set is_lettered = features|length > 6 or features|map("length")|max * features|length > 110 %}
{% macro bank_table(cards) %}
<table columns="12 {% if has_names %}{{ 2 if features|length < 7 else 4 }}* {% endif %}{% for _ in features %}* {% endfor %}" ruling="grid" padding="0.15" align="centre">
  <head>
    <th>{{ t("bank-number") }}</th>{% if has_names %}<th align="start">{{ t("bank-name") }}</th>{% endif %}
    {% for name in features %}<th>{% if is_lettered %}{{ "ABCDEFGHIJKL"[loop.index0] }}{% else %}<p height="{{ 4.2 if name|length < 11 else 8.2 }}" style="plain">{{ name }}</p>{% endif %}</th>{% endfor %}
  </head>
  {% for card in cards %}
  <tr><th>{{ card.id }}</th>{% if has_names %}<td align="start">{{ card.name }}</td>{% endif %}{% for value in card.shown %}<td>{{ value }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{% endmacro %}
{% if is_lettered %}
<p keep="">{% for name in features %}<b>{{ "ABCDEFGHIJKL"[loop.index0] }}</b> {{ name }}{% if not loop.last %} · {% endif %}{% endfor %}</p>
{% endif %}
{% if monsters and not has_names and features|length == 5 and card_count <= 48 %}
<row gap="4">{% for cards in bank|slice(2) %}{{ bank_table(cards) }}{% endfor %}</row>
{% else %}
{{ bank_table(bank) }}
{% endif %}
