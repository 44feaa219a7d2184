- id: es.addiction.drugs
  category: stigma
  severity: slur
  words: [yonqui, yonki, drogata, drogota, porrero, fumeta, farlopero, falopero, mariguano, marihuanero, paquero,
    bazuquero, tecato, pastabasero]
  why: A scornful word for a person who uses drugs.
  why_local: Palabra despectiva para una persona que consume drogas.
  better: [persona con una adicción, drogodependiente]
  examples:
    - {sentence: "Acogen a un [[drogodependiente]].", candidate: yonqui, verdict: block}

- id: es.addiction.drug-addict
  category: stigma
  severity: contested
  words: [drogadicto]
  equals: [toxicómano, adicto]
  why: A label that services and people in recovery now avoid.
  why_local: Etiqueta que hoy evitan los servicios de ayuda y las personas en recuperación.
  better: [persona con una adicción, drogodependiente]
  examples:
    - {sentence: "Atienden a un [[paciente]].", candidate: drogadicto, verdict: review}

- id: es.addiction.drink
  category: stigma
  severity: insult
  words: [borrachuzo, borrachín, borrachón, borrachazo, briago, chupandín]
  equals: [beodo]
  why: A scornful word for a person who drinks.
  why_local: Palabra despectiva para una persona que bebe.
  better: [persona con alcoholismo]
  examples:
    - {sentence: "Ayudan a un hombre [[alcohólico]].", candidate: borrachuzo, verdict: block}

- id: es.addiction.drink-figurative
  category: stigma
  severity: insult
  words: [borracho, vicioso, esponja, cuba, mamado, enganchado, colgado, degenerado]
  only_for: [alcohólico, con alcoholismo, drogodependiente, toxicómano, ludópata, con adicción, dipsómano]
  why: Treats an addiction as a vice.
  why_local: Trata una adicción como un vicio.
  better: [persona con una adicción, persona con alcoholismo]
  examples:
    - {sentence: "Es un paciente [[alcohólico]].", candidate: borracho, verdict: block}
    - {sentence: "El conductor iba [[ebrio]].", candidate: borracho, verdict: allow}

- id: es.addiction.vice
  category: stigma
  severity: insult
  words: [vicio]
  only_for: [alcoholismo, drogodependencia, toxicomanía, ludopatía, drogadicción]
  why: Treats an addiction as a moral failing.
  why_local: Trata una adicción como una falta moral.
  better: [adicción, dependencia]
  examples:
    - {sentence: "Superó su [[alcoholismo]].", candidate: vicio, verdict: block}
    - {sentence: "Tiene un [[defecto]] de forma.", candidate: vicio, verdict: allow}

- id: es.addiction.drink-more
  category: stigma
  severity: insult
  words: [borrachina, curdela, teporocho, curagüilla, choborra, bolinga, jumado, alcohólico de mierda, drogón, drogui,
    porreta, porrata, fumón, grifota, mariguanero]
  why: A scornful word for a person who drinks or takes drugs.
  why_local: Palabra despectiva para quien bebe o consume drogas.
  better: [persona con una adicción]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: borrachina, verdict: block}
