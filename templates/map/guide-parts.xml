{#- What both parts of the guide need. -#}
{% set phases = all_phases|reject("eq", none if plays_twice else "5b")|list %}
{% set goals = ["goal-1-senior" if is_senior and sums_distances else "goal-1", "goal-2", "goal-3"] %}

{% macro phase_name(phase) %}{% if phase == "8" %}{{ t("phase-8") }}{% else %}{{ 5 if phase in ["show", "5b"] else phase }} {{ t(phase_names[phase]) }}{% endif %}{% endmacro %}

{% macro script(phase, what) -%}
{{ t("phase-" ~ phase ~ "-" ~ what ~ ("-" ~ axes_mode if phase == "2" else "")) }}
{%- if phase == "2" and what == "do" and has_both_modes %} {{ t("phase-2-mixed") }}{% endif %}
{%- endmacro %}



{% macro small_slide(phase) %}<figure of="{{ pictures.slides['show'].middle if phase == 'show' else pictures.slides['6'].opening if phase == '6' else pictures.slides[phase].picture }}" style="plain"/>{% endmacro %}
