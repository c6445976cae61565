{% from "shared/parts.xml" import moves %}
{% from "shared/short-guide.xml" import front, rest %}
{% from "tree/game-parts.xml" import rules %}
{% if part == "front" %}
{% call front() %}
  {{ moves(rules, 17 if tightness < 1 else 11) }}
  <p style="plain"><b style="term">{{ t("tree-whole") }}:</b> {{ game.tree.alt }}</p>
{% endcall %}
{% else %}
{% call rest(["ask-grown" if is_senior else "ask-unseen", "tree-group-challenge", "ask-who-chose", "tree-home", "tree-challenge", "tree-exit"], ["tree", "model", "training", "test-data", "overfitting"]) %}{% endcall %}
{% endif %}
