{#- Pieces that several of this lesson's sheets share. -#}
{% from "shared/parts.xml" import hint %}

{% set roles = ["reader", "measurer", "scribe", "checker"] %}
{% set steps = ["count", "loop", "move", "check"] %}
{% set step_numbers = {"count": 1, "loop": 2, "move": 3, "check": 4} %}
{#- The words to keep, and the rest. -#}
{% set big_terms = ["cluster", "algorithm", "machine-learning", "ai"] %}
{% set terms = ["k-means", "centroid", "k-value", "iteration", "convergence", "clustering", "unsupervised"] %}

{% macro diagram(name, stars=0) %}<figure of="{{ draw_diagram(name, stars) }}" alt="{{ t('diagram-' ~ name) }}" style="plain"/>{% endmacro %}

{% macro step_picture(step, computes_means) %}{{ diagram("mean" if step == "move" and computes_means else step) }}{% endmacro %}

{% macro step_text(step, computes_means) -%}
{{ t("step-move-computed" if step == "move" and computes_means else "step-" ~ step ~ "-text", count=card_count) }}
{%- endmacro %}

{% macro tie_text() %}{{ t("tie-squares" if is_senior else "tie-text") }}{% endmacro %}

{#- The rules that are needed only now and then. -#}
{% macro hints(width, computes_means) %}
{{ hint(diagram("tie"), "tie", width, tie_text()) }}
{{ hint(diagram("still-tie"), "tie-still", width) }}
{% if not computes_means %}{{ hint(diagram("on-line"), "on-line", width) }}{% endif %}
{% endmacro %}

{% macro term_picture(term, height, stars=3) %}
{% if term in ["algorithm", "machine-learning", "ai"] %}<figure of="{{ draw.picture(term, height) }}" align="centre" style="plain"/>
{% else %}{{ diagram(term, stars) }}{% endif %}
{% endmacro %}

{% macro star(index, width=9) %}
<figure of="{{ draw_star(index) }}" width="{{ width }}" align="centre" alt="{{ t('star-alt', letter='ABCDEF'[index]) }}"/>
{% endmacro %}

{#- A box for each star, empty or with `values`. -#}
{% macro boxes(stars, label, values=[], are_pairs=false, across=none) %}
<figure of="{{ draw_boxes(stars, across or (stars if stars < 5 else 3), values, are_pairs) }}" alt="{{ label }}{% if values %}: {{ values|join('; ') }}{% endif %}" style="plain"/>
{% endmacro %}
