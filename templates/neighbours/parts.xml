{% macro vote_lines(task, width) %}
{% for vote in task.votes %}
<row columns="{{ width }} *" gap="2" valign="centre" style="figure">
  <figure of="{{ rings[loop.index0] }}"/>
  <p style="plain"><b>{{ "k = " ~ vote.k }}:</b> {{ t("neighbours-vote", voters=vote.voters, tally=vote.tally) }} <b style="term">{{ t("item-" ~ vote.winner) }}</b></p>
</row>
{% endfor %}
{% endmacro %}
