# More of what people do, and how.
- id: es.conduct.accuse-defend
  poles:
    - [acusar, acusación, denunciar, incriminar, culpar, reprochar, acusatorio]
    - [defender, defensa, justificar, excusar, disculpar, encubrir]
- id: es.conduct.prove
  poles:
    - [demostrar, probar, comprobar, verificar, corroborar, confirmar, constatar, validar, acreditar, comprobación,
      verificación]
    - [refutar, rebatir, desmentir, desmontar, invalidar, falsar, negar]
- id: es.conduct.question
  poles:
    - [cuestionar, cuestionamiento, objetar, impugnar, discutir, poner en duda]
    - [aceptar, acatar, asumir, ratificar, avalar]
- id: es.conduct.inform
  poles:
    - [informar, avisar, notificar, comunicar, anunciar, advertir, alertar, información, notificación, divulgar,
      divulgativo]
    - [desinformar, ocultar, callar, desinformación]
- id: es.conduct.offend
  poles:
    - [ofender, ofensivo, agraviar, injuriar, insultante, ultrajante, hiriente, injurioso, peyorativo, despectivo,
      denigrante, ofensa, insulto, ofensivamente, peyorativamente, despectivamente]
    - [halagar, halagador, elogioso, laudatorio, lisonjero, respetuoso, desagraviar, elogio, halago, respetuosamente]
- id: es.conduct.threaten
  poles:
    - [amenazar, intimidar, amedrentar, coaccionar, amenazador, acechar, acosar, amenazadoramente]
    - [tranquilizar, proteger]
- id: es.conduct.annoy
  poles:
    - [molestar, incomodar, importunar, fastidiar, incordiar, hostigar, atosigar, agobiar, hostigamiento, irritar,
      enfadar]
    - [complacer, agradar, dejar en paz, calmar, ayudar]
- id: es.conduct.provoke
  poles:
    - [provocar, azuzar, incitar, soliviantar, exaltar, enardecer, encender, atizar, caldear, exaltación]
    - [apaciguar, aplacar, pacificar, calmar, amansar, pacificador, tranquilizar]
- id: es.conduct.fight
  poles:
    - [pelear, pelea, reñir, riña, disputar, discutir, enfrentarse, altercado, trifulca]
    - [reconciliarse, pactar, hacer las paces, acordar]
- id: es.conduct.corrupt
  poles:
    - [corromper, pervertir, viciar, depravar, envilecer, degenerar, depravación, degenerativo]
    - [regenerar, moralizar, ennoblecer, redimir]
- id: es.conduct.distort
  poles:
    - [distorsionar, tergiversar, desvirtuar, falsear, deformar, manipular, adulterar, tergiversación, deformación,
      manipulación]
    - [respetar, reflejar, rectificar]
- id: es.conduct.correct
  poles:
    - [corregir, corrección, rectificar, rectificación, enmendar, subsanar, corregimiento]
    - [errar, equivocarse, reincidir]
- id: es.conduct.insist
  poles:
    - [reiterar, reafirmarse, ratificarse, insistir, reiteración]
    - [retractarse, desdecirse, rectificar, recular, retractación]
- id: es.conduct.commit
  poles: [[comprometerse, compromiso, implicarse, involucrarse], [desentenderse, desvincularse, desmarcarse]]
- id: es.conduct.undertake
  poles:
    - [emprender, acometer, desempeñar, ejercer, realizar, efectuar, ejecutar, llevar a cabo]
    - [abandonar, desistir, renunciar, dejar, cancelar, parar]
- id: es.conduct.take-office
  poles: [[asumir, tomar posesión], [dimitir, renunciar, abdicar, cesar, abdicación]]
- id: es.conduct.adopt
  poles: [[adoptar, acoger, apadrinar, apadrinamiento], [abandonar, repudiar, desheredar]]
- id: es.conduct.accompany
  poles: [[acompañar, escoltar, acompañamiento], [abandonar, dejar solo]]
- id: es.conduct.call
  poles: [[convocar, convocatoria, citar, convocación], [desconvocar, disolver]]
- id: es.conduct.mobilise
  poles: [[movilizar, movilización, reclutar], [desmovilizar, desmovilización, licenciar]]
- id: es.conduct.conquer
  poles: [[conquistar, invadir, ocupar, anexionar], [retirarse, liberar, evacuar]]
- id: es.conduct.surround
  poles: [[sitiar, asediar, cercar, bloquear, acorralar], [liberar, desbloquear]]
- id: es.conduct.dominate
  kind: converse
  poles:
    - [dominar, dominante, dominador, opresor, explotador, colonizador, conquistador]
    - [dominado, oprimido, explotado, colonizado, conquistado]
- id: es.conduct.prevail
  poles: [[predominar, prevalecer, imperar, primar, abundar], [escasear]]
- id: es.conduct.stand-out
  poles:
    - [destacar, sobresalir, despuntar, descollar, brillar, destacado, sobresaliente, destacadamente]
    - [pasar desapercibido, pasar inadvertido, mediocre]
- id: es.conduct.overtake
  poles: [[aventajar, adelantar, superar, rebasar], [rezagarse, quedarse atrás]]
- id: es.conduct.hurry
  poles:
    - [apresurarse, darse prisa, apurarse, precipitarse, correr]
    - [demorarse, tardar, entretenerse, retrasarse, rezagarse]
- id: es.conduct.effort
  poles: [[esforzarse, esfuerzo, afanarse, esmerarse, empeñarse, aplicarse], [holgazanear, vaguear, haraganear]]
- id: es.conduct.risk
  poles: [[arriesgar, aventurar, exponer, comprometer, peligrar], [asegurar, garantizar, salvaguardar, aseguramiento]]
- id: es.conduct.need
  poles: [[necesitar, precisar, requerir, hacer falta, requerimiento], [sobrar, prescindir, sobrante]]
- id: es.conduct.depend
  poles: [[depender, supeditarse], [independizarse, emanciparse]]
- id: es.conduct.belong
  poles: [[pertenecer, pertenencia, formar parte], [ser ajeno]]
- id: es.conduct.desire
  poles:
    - [desear, anhelar, ansiar, ambicionar, codiciar, apetecer, aspirar, anhelante, pretensión, aspiración, anhelo,
      deseo, ansia]
    - [rechazar, rehusar, aborrecer, desdeñar, repudiar, rechazo, renuncia]
- id: es.conduct.miss
  poles: [[añorar, añoranza, extrañar, echar de menos], [olvidar]]
- id: es.conduct.surprise
  poles:
    - [sorprendido, asombrado, atónito, estupefacto, perplejo, boquiabierto, pasmado, impresionado, perplejidad]
    - [impasible, indiferente, imperturbable, impertérrito, indiferentemente]
- id: es.conduct.move
  poles:
    - [conmover, emocionar, enternecer, conmovedor, emotivo, sensibilizar, enternecedor, emotividad, emotivamente]
    - [insensibilizar, endurecer]
- id: es.conduct.excite
  poles:
    - [excitar, estimular, avivar, activar, despertar]
    - [inhibir, adormecer, aletargar, sedar, anestesiar, adormecimiento]
- id: es.conduct.embolden
  poles: [[envalentonar, alentar, animar], [acobardar, amilanar, intimidar, amedrentar, cohibir]]
- id: es.conduct.disappoint
  poles:
    - [ilusionar, entusiasmar, encantar, maravillar]
    - [desilusionar, decepcionar, desencantar, desengañar, defraudar]
- id: es.conduct.idealise
  poles:
    - [idealizar, mitificar, endiosar, glorificar, santificar, idealización, glorificación, santificación]
    - [desmitificar, demonizar, satanizar, estigmatizar]
- id: es.conduct.legitimise
  poles: [[legitimar, legitimación, justificar], [deslegitimar, desautorizar, desacreditar]]
- id: es.conduct.consecrate
  poles: [[consagrar, santificar, venerar, santificación, consagración], [profanar, profanación, sacrilegio, blasfemar]]
- id: es.conduct.sin
  poles: [[pecado, pecador, pecaminoso], [virtud, virtuoso, santo, santidad]]
- id: es.conduct.repent
  poles: [[arrepentido, arrepentimiento, contrito, remordimiento], [impenitente]]
- id: es.conduct.boast
  poles: [[presumir, alardear, jactarse, vanagloriarse, ufanarse, fanfarronear], [avergonzarse]]
- id: es.conduct.beg-order
  verdict: review
  poles: [[suplicar, implorar, rogar, mendigar, suplicante], [exigir, ordenar, imponer]]
- id: es.conduct.spoil
  poles: [[mimar, consentir, malcriar], [disciplinar, castigar]]
- id: es.conduct.generalise
  poles:
    - [generalizar, generalización, universalizar, universalización]
    - [particularizar, especificar, concretar, individualizar, puntualizar, especificación]
- id: es.conduct.deduce
  poles: [[deducción, deductivo], [inducción, inductivo]]
  only_near: [razonamiento, método, lógica]
- id: es.conduct.analyse
  poles: [[análisis, analítico, analíticamente], [síntesis, sintético, sintéticamente]]
- id: es.conduct.deepen
  poles: [[profundizar, ahondar, profundización], [pasar por encima]]
- id: es.conduct.simplify-enrich
  poles: [[enriquecer, enriquecedor], [empobrecer, empobrecedor]]
- id: es.conduct.specialise
  poles: [[especializar, especialización], [diversificar, diversificación]]
- id: es.conduct.normalise
  poles:
    - [normalizar, normalización, regularizar, estabilizar, estabilizador, regularización]
    - [alterar, perturbar, trastornar, desestabilizar, perturbación]
- id: es.conduct.radicalise
  poles: [[radicalizar, radicalización, polarizar, polarización, extremar], [moderar, moderación]]
- id: es.conduct.politicise
  poles: [[politizar], [despolitizar]]
- id: es.conduct.nationalism
  poles: [[patriota, patriótico, patriotismo, patrióticamente], [antipatriota, apátrida, traidor]]
- id: es.conduct.union
  poles: [[unionista, unionismo], [separatista, separatismo, secesionista, independentista, independentismo]]
- id: es.conduct.trade-policy
  poles:
    - [proteccionismo, proteccionista, intervencionismo, intervencionista]
    - [librecambio, liberalismo, librecambista, libre comercio]
- id: es.conduct.monopoly
  poles: [[monopolio, monopolístico], [competencia, libre competencia]]
- id: es.conduct.feminism
  poles: [[feminismo, feminista], [machismo, machista, misoginia, misógino]]
- id: es.conduct.equal-treatment
  poles:
    - [igualdad, igualitario, equidad, inclusión, integración, igualitariamente]
    - [discriminación, discriminatorio, segregación, exclusión, marginación]
- id: es.conduct.philanthropy
  poles: [[filántropo, filantropía], [misántropo, misantropía]]
- id: es.conduct.xenophobia
  poles: [[hospitalario, hospitalidad, acogedor], [inhóspito, hostil, xenófobo, xenofobia]]
- id: es.conduct.orientation
  kind: scale
  poles:
    - [heterosexual, heterosexualidad]
    - [homosexual, homosexualidad, gay, lesbiana]
    - [bisexual, bisexualidad]
    - [asexual]
- id: es.conduct.gods
  poles: [[monoteísmo, monoteísta], [politeísmo, politeísta]]
- id: es.conduct.spouses
  poles: [[monogamia, monógamo], [poligamia, polígamo]]
- id: es.conduct.speaker
  kind: converse
  poles: [[hablante, orador, locutor, emisor], [oyente, receptor]]
- id: es.conduct.writer
  kind: converse
  poles: [[escritor, autor, redactor], [lector]]
- id: es.conduct.actor
  kind: converse
  poles: [[actor, intérprete, artista], [espectador, público, audiencia]]
- id: es.conduct.interviewer
  kind: converse
  poles: [[entrevistador, encuestador, examinador], [entrevistado, encuestado, examinado]]
- id: es.conduct.driver
  kind: converse
  poles: [[conductor, chófer, chofer, piloto], [pasajero, peatón]]
- id: es.conduct.carer
  kind: converse
  poles: [[cuidador, tutor], [tutelado, pupilo]]
- id: es.conduct.principal
  kind: converse
  poles: [[poderdante, mandante, representado], [apoderado, mandatario, representante]]
- id: es.conduct.assignor
  kind: converse
  poles: [[cedente], [cesionario]]
- id: es.conduct.giver
  kind: converse
  poles: [[donante], [donatario]]
- id: es.conduct.godparent
  kind: converse
  poles: [[padrino, madrina], [ahijado]]
- id: es.conduct.grandparent
  kind: converse
  poles: [[abuelo], [nieto]]
- id: es.conduct.master
  kind: converse
  poles: [[amo, señor, dueño], [esclavo, siervo, criado, vasallo]]
- id: es.conduct.holder
  poles: [[titular], [suplente, sustituto, reserva, suplencia]]
- id: es.conduct.home-team
  poles: [[local, localmente], [visitante]]
  only_near: [equipo, partido, gol, campo, estadio, liga]
- id: es.conduct.qualify
  poles: [[clasificarse, clasificado], [eliminado, descalificado]]
- id: es.conduct.firstborn
  poles: [[primogénito, mayor, primogenitura, mayormente], [benjamín, menor]]
- id: es.conduct.parent-company
  kind: converse
  poles: [[matriz], [filial, sucursal, subsidiaria]]
- id: es.conduct.whole-part
  poles: [[todo, conjunto, totalidad], [parte, porción, fragmento, fracción]]
- id: es.conduct.original
  poles: [[original], [copia, réplica, duplicado, reproducción]]
- id: es.conduct.draft
  poles: [[borrador, boceto, esbozo, provisional, provisionalmente], [definitivo, definitivamente]]
- id: es.conduct.form
  poles: [[forma, continente], [fondo, contenido]]
- id: es.conduct.fan
  poles:
    - [hincha, fanático, aficionado, forofo, seguidor, admirador, entusiasta, fan, fanáticamente]
    - [detractor, crítico, críticamente]
