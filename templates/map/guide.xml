{#- The guide after its first page. -#}
{% from "shared/parts.xml" import art %}
{% from "shared/teacher-parts.xml" import section, lead_in, file_table, needs_table, definitions, slide_numbers, learnt, beliefs, curriculum %}
{% from "map/parts.xml" import big_terms, terms %}
{% from "map/guide-parts.xml" import phases, goals, phase_name, script, small_slide %}
<running><p style="quiet">{{ title }} · {{ t("title-guide") }}</p></running>

{{ section("guide-print", "bag") }}
<p>{{ t("guide-print-class" if groups else "guide-print-masters") }} {{ t("guide-print-scale") }}{% if is_laminated %} {{ t("guide-print-laminated") }}{% endif %}</p>
<row columns="27 54 27 27 *" gap="4" valign="end" align="centre">
  {% for kind, phase in [["cards", 1], ["grids", 2], ["rounds", 2], ["words", 7]] %}
  <stack>
    {% if kind in pictures.sheets %}<figure of="{{ pictures.sheets[kind] }}" {% if kind == "grids" and is_tiled %}width="27"{% endif %}/>{% endif %}
    <p style="strong">{{ t("title-" ~ kind) }}</p><p style="small">{{ t("guide-hand-out", phase=phase) }}</p>
  </stack>
  {% endfor %}
  {{ art("pointing", 30) }}
</row>
{{ file_table() }}
{% if is_survey %}<callout tone="cream"><p><b>{{ t("guide-survey") }}</b> {{ t("guide-survey-text") }}</p></callout>{% endif %}

{{ section("guide-fetch-class" if groups else "guide-fetch-masters", "yarn") }}
{% set sets = groups or 1 %}
<list marker="boxes">
  <item>{{ t("fetch-tools", count=sets) }}</item>
  {% if strings %}<item>{{ t("fetch-string", count=strings, metres=(strings * 3 + 1) // 2) }} {{ t("fetch-colours", count=stars) }}</item>{% endif %}
  {% if long_strings %}<item>{{ t("fetch-long-string", count=long_strings, metres=long_strings * 3) }}</item>{% endif %}
  <item>{{ t("fetch-bags", count=sets) }}</item>
  <item>{{ t("fetch-rest") }}</item>
  {% if "computed-means" in any_has %}<item>{{ t("fetch-calculators") }}</item>{% endif %}
</list>

{% if has_cards or has_grids %}
{{ section("guide-cut", "ruler") }}
<list marker="numbers">
  <item>{{ t("cut-measure") }}</item>
  <item>{{ t("cut-stack") }}{% if has_large %} {{ t("cut-large") }}{% endif %}</item>
  <item>{{ t("cut-laminate") }}</item>
  <item>{{ t("cut-bag") }}{% if has_card_backs %} {{ t("cut-backs") }}{% endif %}</item>
  {% if is_tiled or has_large %}<item>{{ t("cut-join") }}</item>{% endif %}
</list>
{% endif %}
<row gap="4">
  <callout tone="cream"><p><b>{{ t("guide-next-year") }}</b> {{ t("guide-next-year-text") }}</p></callout>
  <callout tone="cream"><p><b>{{ t("guide-lost") }}</b> {{ t("guide-lost-text") }} <span style="quiet">({{ plan_file }})</span></p></callout>
</row>

{{ section("guide-who", "measurer") }}
<p {% if groups %}keep=""{% endif %}>{{ t("guide-threes") }}{% if fours %} {{ t("guide-fours", groups=fours|join(", ")) }}{% endif %}</p>
{% if groups %}
<table columns="1.6* 36 1.1* 18 22" padding="0.15">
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
{% endif %}
{{ needs_table() }}

{{ section("guide-phases", "clock") }}
<p keep="">{{ t("guide-no-spoilers") }}</p>
{% for phase in phases[:-1] %}
<row columns="46 *" gap="5">
  {{ small_slide(phase) }}
  <stack>
    <h3 style="subhead">{{ phase_name(phase) }} <span style="aside">· {{ t("minutes-count", count=minutes["60"][phase]) }} · {{ slide_numbers(phase) }}</span></h3>
    <p style="figure">{{ t("phase-7-full-senior") if phase == "7" and is_senior else script(phase, "full") }}{% if phase == "1" and monsters %} {{ t("grid-reading") }}{% endif %}{% if phase == "5" and "second-game" in any_has and not plays_twice %} {{ t("phase-5-second") }}{% endif %}</p>
    {% if phase in ["3", "4", "5", "6", "7"] %}<p style="plain"><b style="term">{{ t("guide-look") }}</b> {{ t("look-" ~ phase ~ ("-senior" if phase == "5" and computes_means else "")) }}</p>{% endif %}
  </stack>
</row>
<spring most="3"/>
{% endfor %}

{#- Those that someone in the class is asked, and always the harder task. -#}
{% set on_rounds = ([] if all_play_twice else ["ask-common"]) + (["ask-better"] if "second-game" in any_has else []) %}
{% set on_words = ["exit-how", "exit-who"] + (["exit-mean", "exit-k"] if is_senior and levels != ["support"] else []) + (["exit-why"] if "support" in levels or not is_senior else []) %}
{{ learnt(goals, goals, on_rounds + on_words + ["exit-challenge"] + (["ask-elbow", "ask-fair", "ask-why"] if "choosing-k" in any_has else [])) }}
{{ beliefs("belief", ["right", "knows", "given", "all"]) }}

{{ section("guide-when", "stopping") }}
{{ definitions("when", ["stack", "empty", "shared", "mean" if computes_means else "middle", "endless", "early"], 44) }}

{{ section("guide-timings", "timing") }}

<table columns="24 * * * * 2.2* * 2.2* * * 2*" align="centre" valign="end">
  <head><th align="start">{{ t("phase") }}</th>{% for phase in all_phases %}<th>{{ phase_name(phase) if phase in ["show", "5b", "8"] else phase }}</th>{% endfor %}</head>
  {% for length in [45, 60, 90] %}
  <tr><th align="start">{{ t("minutes-count", count=length) }}</th>{% for phase in all_phases %}<td>{{ minutes[length ~ ""][phase] or "" }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{{ lead_in("timing-short") }}
{{ lead_in("timing-long") }}

{{ section("guide-levels", "reader") }}
<p keep="">{{ t("guide-levels-text") }}</p>
{{ definitions("level", ["support", "standard", "challenge", "large"], 30) }}

{{ section("guide-background", "machine-learning") }}
{% for key in ["algorithm", "simpler", "middle", "chance", "uses"] %}{{ lead_in("background-" ~ key) }}{% endfor %}
<p><b>{{ t("background-overlay") }}</b> {{ t("background-overlay-included" if has_answers else "background-overlay-text") }} {{ t("background-overlay-real") }}</p>
{% if monsters %}<p><b>{{ t("short-guide-series") }}</b> {{ t("pack-series") }}</p>{% endif %}

{{ section("guide-glossary", "notebook") }}
{{ definitions("term", big_terms + terms + ["supervised"]) }}

{{ curriculum() }}

{{ section("guide-bank", "magnifier") }}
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
