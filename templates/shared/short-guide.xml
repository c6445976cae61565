{#- The guide to a lesson of 45 minutes. Its strings start with the lesson's name. -#}
{% from "shared/parts.xml" import phase_name %}
{% from "shared/teacher-parts.xml" import letterhead, section, lead_in, file_table, needs_table, definitions, slide_numbers, aim, learnt, beliefs, curriculum %}

{% macro small_slide(phase) %}<figure of="{{ pictures.slides[phase][{'example': 'middle', 'close': 'opening', 'compare': 'opening'}[phase] if phase in ['example', 'close', 'compare'] else 'picture'] }}" style="plain"/>{% endmacro %}
{% set signs = [lesson ~ "-goal-1", lesson ~ "-goal-2", lesson ~ "-goal-3"] %}
{% set goals = [signs[0], signs[1] ~ ("-senior" if is_senior else ""), signs[2]] %}

{#- The first page, which is enough to teach from. The caller gives the game's rules. -#}
{% macro front() %}
{{ letterhead(t("title-guide"), t("short-guide-summary", year=year, count=variants)) }}
{{ aim(lesson ~ "-aim", goals, "* *") }}
{% set clock = namespace(now=0) %}
<table columns="13 {{ ['28', '22', '', ''][tightness] }} 29 1.3* *" padding="0.2" style="{{ 'small-table' if tightness > 2 else 'figure' }}">
  <head><th>{{ t("minutes") }}</th><th span="{{ 1 if tightness > 1 else 2 }}">{{ t("phase") }}</th><th>{{ t("guide-do") }}</th><th>{{ t("guide-say") }}</th></head>
  {% for phase in phases %}
  <tr>
    <td><p style="plain" height="4">{{ clock.now }}–{{ clock.now + minutes.all[phase] }}</p></td>{% set clock.now = clock.now + minutes.all[phase] %}
    {% if tightness < 2 %}<td>{{ small_slide(phase) }}</td>{% endif %}
    <th><p style="plain">{{ phase_name(phase) }}</p><p style="aside">{{ slide_numbers(phase) }}</p></th>
    {% if phase == "tidy" %}<td span="2">{{ t("phase-8-do") }}</td>
    {% else %}<td>{{ t(lesson ~ "-" ~ phase ~ "-do") }}{% if is_senior and phase in ["play", "compare"] %} {{ t(lesson ~ "-" ~ phase ~ "-senior") }}{% endif %}</td><td style="speech">{{ t(lesson ~ "-" ~ phase ~ "-say") }}</td>{% endif %}
  </tr>
  {% endfor %}
</table>
{{ lead_in("short-guide-late") }}
<spring most="4"/>
<callout tone="cream" style="figure"><p style="plain"><b>{{ t("short-guide-story") }}:</b> {{ t(lesson ~ "-story" ~ ("-senior" if is_senior else "")) }}</p></callout>
<spring most="4"/>
<callout tone="mist" style="figure">{{ caller() }}</callout>
{% endmacro %}

{#- The rest. The caller adds what each group must be handed. -#}
{% macro rest(questions, terms) %}
<running><p style="quiet">{{ title }} · {{ t("title-guide") }}</p></running>
{{ section("guide-print", "bag") }}
<row columns="* 27 27" gap="4" valign="centre">
  <stack><p>{{ t("short-guide-print" if is_masters else "short-guide-print-class") }}</p>{{ lead_in(lesson ~ "-fetch") }}</stack>
  {% for kind in ["table", "worksheets"] %}<stack><figure of="{{ pictures.sheets[kind] }}"/><p style="small" align="centre">{{ t("short-guide-" ~ kind) }}</p></stack>{% endfor %}
</row>
{{ file_table() }}
{{ caller() }}
{{ needs_table() }}

{{ section("short-guide-mistakes", "stopping") }}
{{ definitions(lesson ~ "-mistake", ["game", "1", "2", "3"], 44) }}

{{ learnt(goals, signs, questions) }}
{{ beliefs(lesson ~ "-belief", [1, 2]) }}

{{ section("guide-background", "machine-learning") }}
{% for key in ["levels", "real", "series"] %}<p><b>{{ t("short-guide-" ~ key) }}</b> {{ t(lesson ~ "-" ~ key) }}</p>{% endfor %}
{{ definitions("term", terms) }}
{{ curriculum() }}
{% endmacro %}
