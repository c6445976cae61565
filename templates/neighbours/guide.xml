{% from "shared/short-guide.xml" import short_guide %}
{{ short_guide("neighbours", ["ask-alike", "ask-k"], ["supervised", "label", "training", "neighbour", "classification"]) }}
