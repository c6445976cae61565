{#- The guide's first page, which is enough to teach from. -#}
{% from "shared/teacher-parts.xml" import letterhead, aim, slide_numbers %}
{% from "map/parts.xml" import steps, step_picture, step_text, tie_text %}
{% from "map/guide-parts.xml" import phases, goals, phase_name, script, small_slide %}
{% set is_tight = tightness > 1 %}
{% set class = t("guide-groups", count=groups) if groups else t("guide-masters") %}
{{ letterhead(t("title-guide"), t("guide-summary", year=year, class=class)) }}
{{ aim("guide-aim-text", goals, "* 1.25*") }}
{% set clock = namespace(now=0) %}
<table columns="13 {{ ['26', '21', '', ''][tightness] }} 33 1.3* *" padding="{{ 0.1 if is_tight else 0.2 }}" style="{{ 'small-table' if tightness > 2 else 'figure' }}">
  <head><th>{{ t("minutes") }}</th><th span="{{ 1 if is_tight else 2 }}">{{ t("phase") }}</th><th>{{ t("guide-do") }}</th><th>{{ t("guide-say") }}</th></head>
  {% for phase in phases %}
  <tr>
    <td><p style="plain" height="4">{{ clock.now }}–{{ clock.now + minutes["60"][phase] }}</p></td>{% set clock.now = clock.now + minutes["60"][phase] %}
    {% if not is_tight %}<td>{{ small_slide(phase) }}</td>{% endif %}
    <th><p style="plain">{{ phase_name(phase) }}</p><p style="aside">{{ slide_numbers(phase) }}</p></th>
    {% if phase in ["5b", "8"] %}<td span="2">{{ script(phase, "do") }}</td>{% else %}<td>{{ script(phase, "do") }}</td><td style="speech">{{ script(phase, "say") }}</td>{% endif %}
  </tr>
  {% endfor %}
</table>
<spring most="3"/>
{% if tightness < 3 and story|join|length < 600 %}
<callout tone="cream" style="figure"><p style="plain"><b>{{ t("guide-story") }}:</b> {% for paragraph in story or [t("story-opening"), t("story-task", count=card_count)] %}{{ paragraph }} {% endfor %}</p></callout>
<spring most="3"/>
{% endif %}
<callout tone="mist" style="figure">
  <row gap="4" style="figure">
    {% for step in steps %}
    <stack>
      <row columns="18 *" gap="2" valign="centre" style="figure">{{ step_picture(step, computes_means) }}<h2 style="subhead">{{ loop.index }} {{ t("step-" ~ step) }}</h2></row>
      <p style="plain">{{ step_text(step, computes_means) }}</p>
    </stack>
    {% endfor %}
  </row>
  <p style="plain">
    {% for key in ["stop", "tie", "tie-still"] + ([] if computes_means else ["on-line"]) %}<b>{{ t(key) }}</b> {{ tie_text() if key == "tie" else t(key ~ "-text") }} {% endfor %}
  </p>
</callout>
