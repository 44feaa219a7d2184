# Each entry sets a few plain verbs against the many harder ones that they oppose in some sense.
# The harder ones are no synonyms of each other, and a pair is only loosely opposed, so it goes to review.
- id: es.wide-verbs.calm
  verdict: review
  poles:
    - [calmar, tranquilizar, sosegar, serenar, apaciguar, aplacar]
    - [alborotar, alarmar, azuzar, atizar, avivar, enardecer, encender, inflamar, exacerbar, exasperar, encrespar,
      enfurecer, sublevar, amotinar, instigar, provocar, hostigar, acosar, atormentar, angustiar, preocupar,
      desasosegar, intranquilizar, estremecer, conmocionar, sacudir, convulsionar, espantar, aterrar, aturdir, apremiar,
      acalorar, desquiciar]
- id: es.wide-verbs.brake
  verdict: review
  poles:
    - [frenar, contener, detener, parar, reprimir]
    - [avivar, impulsar, propulsar, espolear, acelerar, estimular, fomentar, promover, propiciar, potenciar,
      desencadenar, desatar, precipitar, activar, agilizar, incentivar, propagar, lanzar, empujar, proseguir]
- id: es.wide-verbs.encourage
  verdict: review
  poles:
    - [animar, alentar, estimular, impulsar]
    - [amilanar, arredrar, acoquinar, intimidar, cohibir, desalentar, desmoralizar, descorazonar, abatir, postrar,
      deprimir, apocar, disuadir, desengañar, retraer, coartar, frenar]
- id: es.wide-verbs.weaken
  verdict: review
  poles:
    - [debilitar, aflojar, ablandar]
    - [afianzar, apuntalar, cimentar, consolidar, robustecer, vigorizar, tonificar, reforzar, fortificar, blindar,
      endurecer, curtir, tensar, arreciar, intensificar, recrudecer, arraigar]
- id: es.wide-verbs.strengthen
  verdict: review
  poles:
    - [fortalecer, reforzar, afianzar, consolidar]
    - [minar, socavar, erosionar, mermar, menoscabar, quebrantar, desgastar, extenuar, enervar, amortiguar,
      desestabilizar, resquebrajar, desmoronar, marchitar, flaquear]
- id: es.wide-verbs.ignore
  verdict: review
  poles:
    - [ignorar, desentenderse, desatender, descuidar]
    - [indagar, investigar, averiguar, inquirir, escudriñar, escrutar, examinar, rastrear, sondear, explorar,
      inspeccionar, vigilar, observar, advertir, percibir, considerar, atender, escuchar, interesarse, preocuparse,
      ocuparse]
- id: es.wide-verbs.seize
  verdict: review
  poles:
    - [aprovechar, lograr, conseguir]
    - [malograr, frustrar, desperdiciar, desaprovechar, malgastar, dilapidar, despilfarrar, derrochar, perder, errar,
      fallar, fracasar]
- id: es.wide-verbs.enlighten
  verdict: review
  poles:
    - [iluminar, aclarar, esclarecer]
    - [ofuscar, cegar, obcecar, obnubilar, nublar, enturbiar, empañar, ensombrecer, oscurecer, embrollar, enredar,
      tergiversar, desconcertar, confundir]
- id: es.wide-verbs.seek
  verdict: review
  poles:
    - [buscar, afrontar, encarar, enfrentar]
    - [rehuir, eludir, esquivar, evadir, soslayar, sortear, evitar, escabullirse, zafarse, escaquearse, huir]
- id: es.wide-verbs.allow
  verdict: review
  poles:
    - [autorizar, permitir, aprobar, consentir]
    - [anular, vetar, vedar, proscribir, censurar, denegar, desestimar, revocar, invalidar, suspender, clausurar,
      ilegalizar, reprobar, impedir, coartar, obstaculizar]
- id: es.wide-verbs.accept
  verdict: review
  poles:
    - [aceptar, admitir, acoger]
    - [repudiar, rehusar, recusar, repeler, desdeñar, despreciar, declinar, desechar, descartar, impugnar, objetar,
      renegar, abjurar, proscribir, expulsar, excluir, renunciar]
- id: es.wide-verbs.reject
  verdict: review
  poles:
    - [rechazar, negar, rehusar]
    - [acceder, asentir, consentir, transigir, acatar, adoptar, abrazar, asumir, suscribir, secundar, respaldar, avalar,
      conceder, otorgar, reconocer, tolerar]
- id: es.wide-verbs.praise
  verdict: review
  poles:
    - [alabar, elogiar, ensalzar, honrar]
    - [denostar, vilipendiar, vituperar, injuriar, ultrajar, insultar, ofender, zaherir, denigrar, desacreditar,
      difamar, calumniar, criticar, reprobar, condenar, fustigar, satirizar, despotricar, maldecir, desdeñar]
- id: es.wide-verbs.belittle
  verdict: review
  poles:
    - [criticar, despreciar, humillar, rebajar]
    - [encomiar, loar, ponderar, celebrar, aclamar, vitorear, homenajear, agasajar, adular, lisonjear, halagar, venerar,
      reverenciar, idolatrar, admirar, apreciar, estimar, valorar, distinguir, condecorar]
- id: es.wide-verbs.keep
  verdict: review
  poles:
    - [conservar, mantener, guardar, preservar]
    - [abolir, suprimir, erradicar, extirpar, eliminar, desechar, derogar, destruir, aniquilar, arrasar, disipar,
      dilapidar, derrochar, gastar, abandonar, alterar, deteriorar, estropear, enajenar, desprenderse, sacrificar]
- id: es.wide-verbs.destroy
  verdict: review
  poles:
    - [destruir, deshacer, derribar]
    - [forjar, fraguar, confeccionar, elaborar, fabricar, producir, componer, armar, montar, urdir, tramar, engendrar,
      generar, instituir, fundar, cimentar, edificar, restaurar, configurar, formar, modelar]
- id: es.wide-verbs.hide
  verdict: review
  poles:
    - [ocultar, esconder, tapar, disimular]
    - [delatar, desvelar, destapar, airear, pregonar, proclamar, divulgar, exhibir, ostentar, lucir, evidenciar,
      patentizar, traslucir, denotar, manifestar, exteriorizar, declarar, denunciar, desenterrar, señalar]
- id: es.wide-verbs.show
  verdict: review
  poles:
    - [mostrar, descubrir, revelar, exhibir]
    - [camuflar, enmascarar, disfrazar, solapar, velar, encubrir, sepultar, soterrar, silenciar, acallar, eclipsar,
      agazaparse, escamotear, omitir]
- id: es.wide-verbs.join
  verdict: review
  poles:
    - [unir, juntar, reunir, agrupar]
    - [desmembrar, escindir, seccionar, cercenar, segmentar, fraccionar, fragmentar, desgajar, desglosar, disgregar,
      disociar, deslindar, desligar, dispersar, diseminar, desperdigar, aislar, apartar, distanciar, divorciar, partir,
      cortar]
- id: es.wide-verbs.part
  verdict: review
  poles:
    - [separar, dividir, dispersar, desunir]
    - [aunar, aglutinar, amalgamar, conjugar, fusionar, ensamblar, acoplar, engarzar, entrelazar, enlazar, ligar,
      vincular, anexar, anexionar, adjuntar, agregar, incorporar, congregar, compilar, recopilar, concentrar, hermanar,
      emparejar, casar]
- id: es.wide-verbs.grow
  verdict: review
  poles:
    - [aumentar, crecer, ampliar, agrandar]
    - [aminorar, mermar, menguar, amainar, recortar, cercenar, restringir, acortar, abreviar, achicar, encoger,
      contraer, rebajar, restar, diezmar, decaer, escatimar]
- id: es.wide-verbs.shrink
  verdict: review
  poles:
    - [disminuir, reducir, menguar, acortar]
    - [acrecentar, engrosar, incrementar, multiplicar, duplicar, redoblar, intensificar, agudizar, amplificar, dilatar,
      ensanchar, expandir, extender, prolongar, inflar, abultar, elevar, añadir, proliferar, arreciar]
- id: es.wide-verbs.help
  verdict: review
  poles:
    - [ayudar, facilitar, favorecer, apoyar]
    - [entorpecer, estorbar, obstaculizar, obstruir, trabar, entrabar, torpedear, boicotear, sabotear, perjudicar,
      damnificar, lastrar, frustrar, dificultar, imposibilitar, combatir, contrarrestar]
- id: es.wide-verbs.obey
  verdict: review
  poles:
    - [obedecer, acatar, someterse, ceder]
    - [desacatar, contravenir, transgredir, infringir, insubordinarse, rebelarse, alzarse, resistirse, oponerse,
      imponerse, porfiar, obstinarse, mandar]
- id: es.wide-verbs.free
  verdict: review
  poles:
    - [liberar, soltar, libertar]
    - [aprisionar, encarcelar, recluir, confinar, enjaular, encadenar, maniatar, amarrar, aferrar, atenazar, apresar,
      arrestar, capturar, secuestrar, raptar, retener, acorralar, supeditar, subordinar]
- id: es.wide-verbs.stay
  verdict: review
  poles:
    - [permanecer, quedarse]
    - [desertar, emigrar, partir, marchar, ausentarse, retirarse, alejarse, huir, largarse, evacuar, trasladarse]
- id: es.wide-verbs.please
  verdict: review
  poles:
    - [agradar, gustar, complacer, alegrar]
    - [incordiar, importunar, hastiar, asquear, repugnar, horrorizar, ofender, mortificar, indignar, exasperar, enervar,
      desazonar, apenar, afligir, contristar, desencantar]
- id: es.wide-verbs.mend
  verdict: review
  poles:
    - [arreglar, reparar, mejorar]
    - [malear, viciar, adulterar, corromper, degradar, deteriorar, desvirtuar, desfigurar, deformar, dañar, lesionar,
      quebrantar, averiar, descomponer, estropear, agravar, empeorar]
