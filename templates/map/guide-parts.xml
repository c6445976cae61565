{#- What both parts of the guide need. -#}
{% set phases = ["1", "2", "3", "4", "show", "5"] + (["5b"] if is_senior else []) + ["6", "7", "8"] %}

{% macro phase_name(phase) %}{% if phase == "8" %}{{ t("phase-8") }}{% else %}{{ 5 if phase in ["show", "5b"] else phase }} {{ t("second-game" if phase == "5b" else "phase-" ~ phase) }}{% endif %}{% endmacro %}

{% macro script(phase, what) -%}
{{ t("phase-" ~ phase ~ "-" ~ what ~ ("-" ~ axes_mode if phase == "2" else "")) }}
{%- if phase == "2" and what == "do" and has_both_modes %} {{ t("phase-2-mixed") }}{% endif %}
{%- endmacro %}

{#- The slides' game and the groups' own share phase 5's slides, whose last stays up. -#}
{% macro slide_numbers(phase) -%}
{% set part = pictures.slides["5" if phase == "show" else phase] %}
{%- if phase == "show" %}{{ part.first }}–{{ part.last - 1 }}{% elif phase == "5" or part.first == part.last %}{{ part.last }}{% else %}{{ part.first }}–{{ part.last }}{% endif %}
{%- endmacro %}

{% macro small_slide(phase) %}<figure of="{{ pictures.slides['5'].middle if phase == 'show' else pictures.slides['6'].opening if phase == '6' else pictures.slides[phase].picture }}" style="plain"/>{% endmacro %}
