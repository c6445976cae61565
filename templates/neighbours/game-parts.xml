{#- What the game's sheet, slides, key and guide share. -#}
{% from "shared/parts.xml" import art %}

{% macro label(can_swim) %}{{ t("swims" if can_swim else "swims-not") }}{% endmacro %}
{% macro answer(is_yes) %}{{ t("answer-yes" if is_yes else "answer-no") }}{% endmacro %}
{% macro asked(k) %}{{ t("neighbours-count", count=k) if k < 6 else t("neighbours-everyone", count=k) }}{% endmacro %}

{% set rules = ["place", "one", "three"] %}
{% macro rule(key) %}<b style="subhead">{{ t("vote-" ~ key) }}:</b> {{ t("vote-" ~ key ~ "-text") }}{% endmacro %}
{% macro tie_rule() %}<b style="term">{{ t("vote-tie") }}</b> {{ t("vote-tie-text") }}{% endmacro %}

{% macro rule_row(text_style="plain") %}
<row gap="5" style="figure">
  {% for key in rules %}<stack>{{ art("vote-" ~ key) }}<space height="1.5"/><p style="{{ text_style }}">{{ rule(key) }}</p></stack>{% endfor %}
</row>
{% endmacro %}
