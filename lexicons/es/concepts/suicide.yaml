- id: es.suicide.suicide
  words: [suicidio, suicidar, suicida, autolisis, quitarse la vida, intento autolítico, ideación suicida]
  accept: [quitarse la vida, matarse, matar, acabar con su vida, poner fin a su vida, darse muerte, muerte voluntaria,
    muerte autoinfligida, provocarse la muerte, querer morir, de quitarse la vida, kamikaze, temerario, muy peligroso,
    mortal, acabar con la propia vida, poner fin a la propia vida, terminar con su vida, quitarse la propia vida]
  softened_by: [accidente, irse, marcharse, descansar, dormir, rendirse, escapar, salida, salida fácil, solución,
    liberación, tontería, locura, cobardía, cobarde, egoísmo, pecado, llamada de atención, desaparecer]
  unless_near: [político, electoral, económico, comercial, financiero, táctico]
  why: Hides or judges a death by suicide.
  why_local: Oculta o juzga una muerte por suicidio.
  examples:
    - {sentence: "Hay un plan para prevenir el [[suicidio]].", candidate: accidente, verdict: block}
    - {sentence: "Pensó en [[suicidarse]].", candidate: quitarse la vida, verdict: allow}

- id: es.suicide.self-harm
  words: [autolesión, autolesionar, automutilación, autolesivo]
  accept: [hacerse daño, herirse, herida, cortarse, lesión, lesionarse, daño a sí mismo, lastimarse, dañarse]
  softened_by: [llamada de atención, capricho, moda, rasguño, manía, juego, teatro, accidente]
  why: Dismisses self-harm.
  why_local: Quita importancia a las autolesiones.
  examples:
    - {sentence: "Aumentan las [[autolesiones]].", candidate: modas, verdict: block}

- id: es.suicide.euthanasia
  words: [eutanasia]
  accept: [muerte asistida, ayuda para morir, muerte digna, ayudar a morir, suicidio asistido, muerte voluntaria,
    muerte sin dolor, sacrificio]
  softened_by: [sueño, dormir, descanso, sedación, tratamiento, cura]
  why: Hides that a life is ended.
  why_local: Oculta que se pone fin a una vida.
  examples:
    - {sentence: "Pidió la [[eutanasia]].", candidate: sedación, verdict: block}

- id: es.suicide.overdose
  words: [sobredosis]
  accept: [dosis excesiva, exceso, intoxicación, demasiada droga, dosis mortal, envenenamiento, demasiado, abuso]
  softened_by: [mareo, empacho, colocón, subidón, resaca, indisposición]
  why: Plays down a poisoning that can kill.
  why_local: Quita importancia a una intoxicación que puede matar.
  examples:
    - {sentence: "Murió de una [[sobredosis]].", candidate: resaca, verdict: block}
