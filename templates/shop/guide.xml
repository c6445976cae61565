{% from "shared/short-guide.xml" import short_guide %}
{{ short_guide("shop", ["ask-elsewhere", "ask-privacy"], ["recommender", "similarity", "neighbour", "training", "bubble"]) }}
