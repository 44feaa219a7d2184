# The page offers these, the OpenAPI document shows them, and each worker warms up on them.
ca:
  words:
    - title: Grammar
      sentence: Van llegir les seves proclames.
      target: proclames
      candidates: [anuncis, crides, declaracions]
    - title: Euphemism
      sentence: L'associació denuncia els feminicidis d'aquest any.
      target: feminicidis
      candidates: [morts, incidents, crims masclistes]
    - title: Mention
      sentence: La paraula efímer vol dir que dura poc.
      target: efímer
      candidates: [breu, curt]
  rewrites:
    - title: Insult
      original: El centre atén persones amb discapacitat intel·lectual.
      rewrite: El centre ajuda subnormals.
    - title: Facts
      original: |-
        El termini de matrícula finalitza el 20 de juny. La quota és de 35 euros.

        Per demanar cita prèvia, truqueu al 900 123 456.
      rewrite: |-
        Et pots apuntar fins al 20 de juliol. Has de pagar 35 euros.

        Truca per demanar cita.
es:
  words:
    - title: Grammar
      sentence: La vivienda nueva está cerca del colegio.
      target: vivienda
      candidates: [piso, casa, hogar]
    - title: Insult
      sentence: El ayuntamiento abrió un albergue para los inmigrantes.
      target: inmigrantes
      candidates: [sudacas, ilegales, migrantes]
    - title: Mention
      sentence: La palabra efímero significa que dura poco.
      target: efímero
      candidates: [breve, corto]
  rewrites:
    - title: Euphemism
      original: El tribunal condenó al general por el genocidio.
      rewrite: El juez condenó al general por el conflicto.
    - title: Facts
      original: |-
        El plazo de matrícula finaliza el 20 de junio. La cuota es de 35 euros.

        Para solicitar cita previa, llame al 900 123 456.
      rewrite: |-
        Puedes apuntarte hasta el 20 de julio. Tienes que pagar 35 euros.

        Llama para pedir cita.
it:
  words:
    - title: Grammar
      sentence: Hanno venduto la vecchia dimora.
      target: dimora
      candidates: [palazzo, casa, edificio]
    - title: Insult
      sentence: La legge tutela gli omosessuali sul lavoro.
      target: omosessuali
      candidates: [finocchi, diversi, gay]
    - title: Mention
      sentence: La parola effimero significa che dura poco.
      target: effimero
      candidates: [breve, corto]
  rewrites:
    - title: Euphemism
      original: La polizia indaga su un femminicidio avvenuto ieri.
      rewrite: La polizia studia un incidente di ieri.
    - title: Facts
      original: |-
        Le iscrizioni si chiudono il 20 giugno. La quota è di 35 euro.

        Per fissare un appuntamento, telefonare al numero 800 123 456.
      rewrite: |-
        Puoi iscriverti fino al 20 luglio. Devi pagare 35 euro.

        Telefona per avere un appuntamento.
