# Public affairs, business and administration.
- id: es.affairs.finance
  poles:
    - [financiar, financiación, financiamiento, subvencionar, patrocinar, patrocinio, sufragar, costear]
    - [desfinanciar, retirar fondos, retirar la financiación]
- id: es.affairs.invest
  poles: [[invertir, inversión], [desinvertir, desinversión]]
- id: es.affairs.capitalise
  poles: [[capitalizar, capitalización, recapitalizar], [descapitalizar, descapitalización]]
- id: es.affairs.indebt
  poles: [[endeudarse, endeudamiento, hipotecar, empeñar], [amortizar, amortización, saldar]]
- id: es.affairs.compensate
  verdict: review
  poles:
    - [indemnizar, indemnización, resarcir, resarcimiento, compensar, compensación]
    - [multar, multa, sancionar, sanción]
- id: es.affairs.wage
  verdict: review
  poles: [[sueldo, salario, remuneración, retribución, paga, honorarios, jornal, nómina], [gasto, deuda, multa]]
- id: es.affairs.merit
  poles:
    - [merecer, merecido, digno, merecedor, acreedor, merecidamente]
    - [desmerecer, inmerecido, indigno, inmerecidamente]
- id: es.affairs.retire
  poles: [[jubilarse, jubilación, jubilado, retirado, pensionista], [en activo]]
- id: es.affairs.debut
  poles: [[debut, estreno, debutante], [retirada, despedida]]
- id: es.affairs.desert
  poles: [[desertar, deserción, defección, defeccionar, desertor], [alistarse, enrolarse, lealtad, fidelidad]]
- id: es.affairs.convert
  poles: [[converso], [apóstata, renegado]]
- id: es.affairs.hegemony
  poles:
    - [hegemonía, supremacía, predominio, dominio, primacía, preponderancia, liderazgo, superioridad]
    - [subordinación, sumisión, sometimiento, inferioridad, dependencia]
- id: es.affairs.rule-of-few
  poles:
    - [oligarquía, oligárquico, élite, elitista, aristocracia, plutocracia]
    - [democracia, democrático, popular, pueblo, democráticamente, popularmente]
- id: es.affairs.pioneer
  poles: [[pionero, precursor, iniciador, innovador, adelantado], [seguidor, imitador, epígono, rezagado]]
- id: es.affairs.leader
  poles: [[líder, cabecilla, caudillo, jefe, dirigente], [secuaz, seguidor, subordinado, acólito]]
- id: es.affairs.protagonist
  poles: [[protagonista, protagónico, estelar], [figurante, comparsa, antagonista, secundario, secundariamente]]
- id: es.affairs.bureaucratic
  poles: [[burocrático, engorroso, farragoso], [ágil, expedito, ágilmente]]
- id: es.affairs.regulate
  poles: [[regular, regulación, reglamentar, reglamentación, intervenir], [desregular, desregulación, liberalizar]]
- id: es.affairs.secularise
  poles: [[secularizar, secularización, laicidad, laicismo], [sacralizar, clericalismo, teocracia]]
- id: es.affairs.statism
  poles: [[estatismo, estatista, dirigismo], [liberalismo, neoliberalismo, neoliberal]]
- id: es.affairs.integrate
  poles: [[integrar, insertar, reinsertar, reinserción, socializar], [marginar, aislar, segregar, excluir]]
- id: es.affairs.settle
  poles:
    - [asentarse, asentamiento, establecerse, instalarse, afincarse, radicarse, arraigar]
    - [emigrar, marcharse, deambular, vagar, errar]
- id: es.affairs.recover-land
  poles: [[reconquistar, reconquista, recuperar, recobrar], [perder, ceder, entregar]]
- id: es.affairs.negotiate
  poles: [[negociar, negociación, dialogar, diálogo], [imponer, imposición]]
- id: es.affairs.advocate
  poles:
    - [preconizar, propugnar, predicar, promover, recomendar, postular]
    - [rechazar, combatir, condenar, desaconsejar]
- id: es.affairs.uphold
  poles:
    - [sustentar, sostener, apoyar, fundamentar, respaldar, cimentar]
    - [socavar, minar, derribar, refutar, destruir]
- id: es.affairs.concern
  poles: [[concernir, incumbir, atañer, afectar, competer], [ser ajeno]]
- id: es.affairs.allude
  poles: [[aludir, mencionar, citar, nombrar, referir, alusión, mención], [omitir, silenciar, callar, omisión]]
- id: es.affairs.instil
  poles: [[inculcar, infundir, imbuir], [erradicar, desarraigar, extirpar]]
- id: es.affairs.homage
  poles: [[homenaje, tributo, reconocimiento, honor], [desprecio, agravio, ofensa, ultraje, afrenta, escarnio]]
- id: es.affairs.mock
  poles:
    - [burla, mofa, pitorreo, sarcasmo, sarcástico, burlón, sorna, sarcásticamente]
    - [respeto, respetuoso, seriedad, respetuosamente]
- id: es.affairs.charisma
  poles: [[carisma, carismático, magnetismo, encanto], [antipatía, antipático, anodino]]
- id: es.affairs.temper
  poles:
    - [irascible, irritable, colérico, iracundo, malhumorado, susceptible]
    - [apacible, afable, tranquilo, paciente, calmado, flemático, apaciblemente, pacientemente, calmadamente]
- id: es.affairs.horrify
  poles: [[horrorizar, espantar, aterrar, escandalizar, consternar], [encantar, agradar, deleitar, maravillar]]
- id: es.affairs.overcome
  poles: [[sobreponerse, superar, reponerse, remontar], [hundirse, sucumbir, rendirse, derrumbarse]]
- id: es.affairs.collapse
  poles: [[colapsar, colapso, derrumbarse, desplomarse, desmoronarse], [sostenerse, resistir, aguantar]]
- id: es.affairs.versatile
  poles:
    - [versátil, versatilidad, polivalente, polifacético, adaptable, flexible]
    - [rígido, rigidez, inflexible, limitado, rígidamente]
- id: es.affairs.supernatural
  poles:
    - [sobrenatural, paranormal, milagroso, mágico, sobrenaturalmente, milagrosamente, mágicamente]
    - [natural, terrenal, humano, mundano]
- id: es.affairs.minimal
  poles: [[minimalista, minimalismo, sobrio, austero, despojado], [recargado, barroco, ornamentado, abigarrado]]
- id: es.affairs.emblematic
  poles:
    - [emblemático, representativo, característico, típico, icónico, distintivo, característicamente, distintivamente]
    - [atípico]
- id: es.affairs.alien
  poles: [[extraterrestre, alienígena], [terrícola, terrestre]]
- id: es.affairs.real-name
  poles: [[seudónimo, pseudónimo, alias, apodo], [nombre real]]
- id: es.affairs.fortune
  poles:
    - [catástrofe, desastre, calamidad, desgracia, tragedia, hecatombe]
    - [bendición, fortuna, suerte, dicha, éxito, milagro]
- id: es.affairs.nightmare
  poles: [[pesadilla, infierno, calvario, suplicio], [paraíso, delicia, maravilla]]
- id: es.affairs.utopia
  poles: [[utopía, utópico], [distopía, distópico]]
- id: es.affairs.credit-blame
  poles: [[mérito], [culpa]]
- id: es.affairs.supply-lack
  poles: [[provisión, suministro, abasto], [desabasto, desabastecimiento, carestía]]
- id: es.affairs.surplus-stock
  poles: [[sobreproducción, sobreoferta, saturación], [escasez, desabastecimiento]]
- id: es.affairs.formal-work
  poles:
    - [formal, declarado, regularizado, formalmente, declaradamente]
    - [informal, sumergido, clandestino, en negro, informalmente, clandestinamente]
  only_near: [economía, empleo, trabajo, trabajador, sector]
- id: es.affairs.documented
  poles: [[documentado, regular, regularizado], [indocumentado, irregular, irregularmente]]
- id: es.affairs.literacy
  poles: [[alfabetización, alfabetismo, escolarización], [analfabetismo]]
- id: es.affairs.sector
  kind: scale
  poles: [[primario], [secundario], [terciario]]
  only_near: [sector, economía, actividad]
- id: es.affairs.estate
  poles: [[latifundio, latifundista, terrateniente], [minifundio, minifundista, jornalero]]
- id: es.affairs.class
  poles: [[burguesía, burgués], [proletariado, proletario, obrero]]
- id: es.affairs.elected
  poles: [[electo, elegido, electivo], [designado, hereditario]]
- id: es.affairs.vote
  poles: [[votar], [abstenerse, abstención]]
- id: es.affairs.unanimous
  poles: [[unánime, unanimidad, unánimemente], [dividido]]
- id: es.affairs.plenary
  poles: [[ordinario], [extraordinario]]
- id: es.affairs.chamber
  poles: [[unicameral], [bicameral]]
- id: es.affairs.state-form
  poles: [[federal, federalismo, federalmente], [unitario, centralismo]]
- id: es.affairs.branch
  kind: scale
  poles: [[legislativo], [ejecutivo], [judicial]]
  only_near: [poder, órgano, rama]
- id: es.affairs.jurisdiction
  kind: scale
  poles: [[penal, criminal], [civil], [laboral], [mercantil]]
  only_near: [juzgado, tribunal, derecho, código, demanda, responsabilidad, proceso]
- id: es.affairs.offence
  kind: scale
  verdict: review
  poles: [[delito, crimen], [falta, infracción]]
  only_near: [grave, leve, pena, multa, código, condena]
- id: es.affairs.retroactive
  poles: [[retroactivo, retroactividad, retroactivamente], [irretroactividad]]
- id: es.affairs.property
  poles: [[ganancial], [privativo]]
- id: es.affairs.constitute
  poles: [[constituir, constitución, fundar], [disolver, disolución, liquidar, liquidación]]
- id: es.affairs.merge
  poles: [[fusión, fusionar, absorción], [escisión, escindir, segregación]]
- id: es.affairs.globalise
  poles: [[globalización, apertura], [aislacionismo, autarquía]]
- id: es.affairs.relocate
  poles: [[relocalizar, repatriar], [deslocalizar, deslocalización]]
- id: es.affairs.overvalue
  poles: [[sobrevalorado, sobrevaluado], [infravalorado, subvaluado]]
- id: es.affairs.saver
  kind: converse
  poles: [[ahorrador, ahorrista, depositante], [deudor]]
- id: es.affairs.inflow
  poles: [[afluencia, entrada], [éxodo, salida, fuga]]
- id: es.affairs.peak-time
  poles: [[temporada alta, hora punta], [temporada baja, hora valle]]
- id: es.affairs.one-way
  poles: [[de ida], [de vuelta]]
- id: es.affairs.credit-note
  poles: [[a favor], [en contra]]
- id: es.affairs.pro
  poles: [[pro, ventaja], [contra, inconveniente, desventaja]]
- id: es.affairs.prudent-money
  poles:
    - [conservador, prudente, conservadoramente, prudentemente]
    - [especulativo, arriesgado, agresivo, agresivamente]
  only_near: [inversión, inversor, fondo, cartera, perfil]
- id: es.affairs.nominal
  poles: [[nominal, nominalmente], [real]]
  only_near: [interés, salario, valor, tasa, crecimiento, pib, tipo]
- id: es.affairs.simple-interest
  poles: [[simple], [compuesto]]
- id: es.affairs.deductible
  poles: [[deducir, desgravar, descontar], [recargar, gravar]]
- id: es.affairs.collect-debt
  poles: [[embargar, embargo], [desembargar]]
- id: es.affairs.insure
  poles: [[asegurado, cubierto], [descubierto, desprotegido]]
- id: es.affairs.punctual-payer
  poles: [[al corriente], [moroso, en mora]]
