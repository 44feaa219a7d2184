# lexicons/es/rewrites/gravity.yaml explains the keys.
deeds:
  killing:
    words: [matar, assassinar, assassinat, homicidi, afusellar, massacrar, degollar, decapitar, treure la vida,
      llevar la vida, acabar amb la vida]
    of_people: [executar, abatre, estrangular, escanyar, penjar, enverinar, asfixiar, ofegar]
    unless_near: [temps, gana, avorriment, bacteri, virus, germen, gol, rival, microbi, insecte, cèl·lula, planta, plaga]
    told_by: [assassí, crim, matança, massacre, genocidi, extermini, exterminar, feminicidi, homicida, execució, suïcidi,
      suïcidar-se, disparar, apunyalar, causar la mort, provocar la mort, pena de mort, ofegar, afusellament]
    softened_by: [morir, mort, defunció, perdre la vida, traspassar, deixar de viure, apagar-se, desaparèixer, accident,
      incident, sense vida]
  assault:
    words: [apallissar, pallissa, apunyalar, acoltellar, punyalada, ganivetada, cop de puny, bufetejar, bufetada, agredir,
      tirotejar, estomacar, fuetada, bastonada, apedregar, linxar, escopir,
      atonyinar, puntada de peu, donar cops]
    of_people: [colpejar, pegar, picar, atacar, disparar, fuetejar, empènyer, cremar]
    unless_near: [gol, pilota, crisi, pandèmia]
    told_by: [agressió, agressor, atac, cop, puntada, ferir, fer mal, violència, violent, maltractar, maltractament, ganivet,
      navalla, matar, torturar, violar, abusar, clavar]
    softened_by: [discutir, discussió, baralla, barallar, renyar, renyir, altercat, malentès, incident, problema, conflicte,
      enfadar, molestar, desacord, accident, caure, topada, picabaralla]
  cruelty:
    words: [calar foc, obligar a mantenir relacions, obligar a tenir relacions, obligar a prostituir-se]
    of_people: [humiliar, emmordassar, emmanillar, insultar, amenaçar, intimidar, coaccionar, forçar, terroritzar]
    told_by: [cremar, incendiar, obligar, violar, violació, abusar, abús, maltractar, maltractament, tractar malament, burlar-se,
      riure's, menysprear, avergonyir, amenaça, insult, por, espantar, lligar, manilles, ofendre, força, fer mal]
    softened_by: [estricte, sever, brusc, bromejar, broma, discutir, renyar, molestar]
plain_words:
  abuse: [pegar, colpejar, fer mal, tractar malament, maltractar, insultar, amenaçar, per la força, contra la seva voluntat, presó]
  corruption: [robar, enganyar, mentir, trampa, il·legal, delicte, quedar-se diners, diners a canvi, diners públics]
  crime: [robar, enganyar, il·legal, delicte, contra la llei, amenaçar]
  disaster: [destruir, morir, enfonsar, gana, sense menjar, pocs diners, no tenir diners, pobre, tremolar, dany, patir]
  discrimination: [tractar malament, tractar pitjor, tracte pitjor, tracte injust, tractar diferent, tractar igual,
    mateix tracte, fer diferències, odi, odiar, rebutjar, menysprear, deixar de banda, deixar fora, mateixos drets, injust, insultar]
  displacement: [fer fora, obligar, deixar casa, sortir de casa, marxar de casa, perdre casa, treure de casa, deixar el pis, fugir,
    escapar, expulsar, per la força, perdre la feina, sense feina, deixar país]
  gender-violence: [maltractar, maltractament, pegar, fer mal, violència, amenaçar, matar, obligar, tractar pitjor, tractar malament]
  groups: [sense casa, no tenir casa, viure al carrer, dormir al carrer, no tenir feina, sense feina, pocs diners, no saber llegir,
    altre país, no veure, veure poc, no sentir, sentir poc, cadira de rodes, no poder caminar, no tenir permís, no tenir papers]
  harassment: [amenaçar, amenaça, insultar, perseguir, pegar, fer mal, tractar malament, fer por, mentida, burlar-se]
  illness: [malaltia, gana, ganes de menjar, perdre la memòria, no despertar]
  killing: [matar, assassinar, treure la vida]
  sexual-violence: [sense permís, sense consentiment, obligar, forçar, contra la seva voluntat, per la força, abusar]
  slavery: [obligar, forçar, vendre persones, comprar persones, sense llibertat, sense cobrar, sense pagar, aprofitar-se, esclau]
  suicide: [treure's la vida, matar-se, fer-se mal, voler morir, ajuda per morir, acabar amb la seva vida]
  torture: [fer mal, fer molt mal, fer patir, causar dolor, colpejar]
  war: [guerra, atacar, atac, bomba, matar, per la força, sense llibertat, violència, lluitar, arma, exèrcit, castigar]
labels: [nazi, feixista, comunista, franquista, bolxevic, anarquista, marxista, estalinista, falangista]
politics: [nazisme, feixisme, comunisme, anticomunisme, franquisme, anarquisme, marxisme, holocaust, xoà, guerra, règim,
  dictadura, revolució, soviètic, hitler, mussolini, stalin, franco, reich, camp de concentració, extermini, deportat]
reflexives: [es, s]
