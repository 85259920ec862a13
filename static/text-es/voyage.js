/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/voyage.js" */

import { counted, inRow, listed } from "./counting.js";
import { ordinal, text as shared, spaces } from "./sea.js";

/** @typedef {Translated<typeof english.things>} Things */

/** @param {number} amount */
const coins = (amount) => counted(amount, "moneda");

/** @type {(name: string, push: "smooth_water" | "gust" | "swell" | "tide_race", quip: string) => Things["gust"]} */
const pushing = (name, push, quip) => ({
  name,
  does: (amounts) => `Te empuja ${spaces(amounts[push])}.`,
  brief: (amounts) => `avanza ${amounts[push]}`,
  quip,
});

/** @type {Things} */
const things = {
  open_water: { name: "Mar abierto", does: () => "Aquí no pasa nada." },
  purse: {
    name: "Monedero",
    does: ({ purse }) => `Ganas ${coins(purse)}.`,
    brief: ({ purse }) => `+${purse}`,
    quip: "Alguien lo echará de menos. Tú no.",
  },
  sea_chest: {
    name: "Cofre",
    does: ({ sea_chest }) => `Ganas ${coins(sea_chest)}, y un objeto si cabe en tu bodega.`,
    brief: ({ sea_chest }) => `+${sea_chest}, un objeto`,
    quip: "Y sin candado. Qué gente tan descuidada.",
  },
  oyster_bed: {
    name: "Ostras",
    does: ({ oyster_bed, oyster_drag }) =>
      `Ganas ${coins(oyster_bed)}. Tu próximo giro vale ${oyster_drag} menos.`,
    brief: ({ oyster_bed }) => `+${oyster_bed}, te frena`,
    quip: "Unas cuantas decidieron acompañarte.",
  },
  fish_market: {
    name: "Pescadería",
    does: ({ fish_market }) => `Ganas ${coins(fish_market)} y dejas atrás un corcho suelto.`,
    brief: ({ fish_market }) => `+${fish_market}`,
    quip: "Vendido. Que limpie el siguiente.",
  },
  lobster_ground: {
    name: "Langostas",
    does: ({ lobster_pot, lobster_turns }) =>
      `Echas una nasa. Te da ${coins(lobster_pot)} tras ${lobster_turns} turnos tuyos más, si sigues en el mar.`,
    brief: ({ lobster_pot }) => `+${lobster_pot} luego`,
    quip: "A las langostas no se les mete prisa.",
  },
  fair_weather: {
    name: "Buen tiempo",
    does: ({ fair_weather }) => `Todos ganan ${coins(fair_weather)}. Solo pasa una vez.`,
    brief: ({ fair_weather }) => `+${fair_weather} a todos`,
    quip: "Eso fue el verano. Espero que te gustara.",
  },
  smooth_water: pushing("Brisa", "smooth_water", "Apenas un soplo, pero con buena intención."),
  gust: pushing("Ráfaga", "gust", "Ahí va el sombrero de alguien."),
  swell: pushing("Oleaje", "swell", "Subimos. Puede que el almuerzo también."),
  tide_race: pushing("Corriente", "tide_race", "Sujétate a algo."),
  stray_float: {
    name: "Corcho suelto",
    does: ({ setback, stray_float }) =>
      `Retrocedes ${spaces(setback)} y pierdes ${coins(stray_float)}. El corcho desaparece.`,
    brief: ({ setback, stray_float }) => `atrás ${setback}, −${stray_float}`,
    quip: "Con tanto mar, y das con el corcho.",
  },
  eddy: {
    name: "Remolino",
    does: ({ setback }) => `Retrocedes ${spaces(setback)}.`,
    brief: ({ setback }) => `atrás ${setback}`,
    quip: "Espero que te gustara lo de antes.",
  },
  gulls: {
    name: "Gaviotas",
    does: ({ gulls }) => `Pierdes ${coins(gulls)}.`,
    brief: ({ gulls }) => `−${gulls}`,
    quip: "Ellas lo llaman propina.",
  },
  drift_net: {
    name: "Red perdida",
    does: () => "Pierdes tu próximo turno.",
    brief: () => "sin turno",
    quip: "La pesca del día.",
  },
  sandbank: {
    name: "Arenal",
    does: () => "Pierdes tu próximo turno.",
    brief: () => "sin turno",
    quip: "Felicidades. Has descubierto tierra.",
  },
  customs_launch: {
    name: "Aduana",
    does: ({ customs, setback }) =>
      `Paga ${coins(customs)}, entrega un objeto o retrocede ${spaces(setback)}.`,
    brief: () => "una multa",
  },
  chandlery: {
    name: "Tienda",
    does: () => "Si paras o pasas, puedes comprar un objeto.",
    brief: () => "compras",
  },
  gathering: {
    name: "Fiesta",
    does: ({ task, skipped_task }) =>
      `Haz un reto por ${coins(task)}, o sáltalo y paga ${skipped_task}.`,
    brief: ({ task }) => `reto +${task}`,
  },
  flotsam: {
    name: "Restos",
    does: () => "Robas una carta. Casi todas son buenas.",
    brief: () => "una carta",
    quip: "Algo llama al casco.",
  },
  buoy: { name: "Boya", does: () => "Elige la ruta corta y arriesgada, o la larga y segura." },
  lock: {
    name: "Esclusa",
    does: ({ toll }) => `Elige ruta. La corta tiene un peaje de ${coins(toll)}.`,
  },
  light: {
    name: shared.lastLight,
    does: () => "La meta. No hace falta el número exacto.",
    quip: "Tierra, y una luz en la ventana.",
  },

  dolphins: {
    name: "Delfines",
    does: ({ dolphins }) => `Ganas ${coins(dolphins)} y giras otra vez.`,
    quip: "Presumidos. Generosos, eso sí.",
  },
  moonpath: {
    name: "Claro de luna",
    does: ({ moonpath }) => `Ganas ${coins(moonpath)} y avanzas una casilla más.`,
    quip: "La luna te dejó la luz encendida.",
  },

  boathook: {
    name: "Gancho",
    does: ({ boathook }) =>
      `Quita el primer corcho suelto o red perdida que haya hasta ${spaces(boathook)} por delante.`,
    brief: () => "Quita red o corcho",
  },
  fender: {
    name: "Parachoques",
    does: () =>
      "Una vez puesto, evita tu próximo retroceso o pérdida de monedas. No paga peajes, compras ni retos saltados.",
    brief: () => "Evita un percance",
  },
  topsail: {
    name: "Vela extra",
    does: ({ topsail }) => `Suma ${topsail} a tu próximo giro.`,
    brief: ({ topsail }) => `Suma ${topsail} a un giro`,
  },
  knife: {
    name: "Cuchillo",
    does: () => "Salva el turno que te costaría una red o un arenal. Se te ofrece en su momento.",
    brief: () => "Salva un turno",
  },
  second_wind: {
    name: "Viento de popa",
    does: () => "Te da otro giro después de este.",
    brief: () => "Gira dos veces",
  },
  shore_pass: {
    name: "Permiso",
    does: () => "Salta un reto sin pagar. Se te ofrece en su momento.",
    brief: () => "Salta un reto gratis",
  },
};

const FEMININE = ["topsail", "drift_net"];

/** @param {keyof Things} thing */
const inSentence = (thing) => things[thing].name.toLowerCase();
/** An item, or what a boathook clears, with its article. @param {keyof Things} thing */
const one = (thing) => `${FEMININE.includes(thing) ? "una" : "un"} ${inSentence(thing)}`;

/** @type {(...names: (keyof Things)[]) => Record<string, string>} */
const namesOf = (...names) => Object.fromEntries(names.map((name) => [name, things[name].name]));

/** @type {Record<string, string>} */
const causes = {
  ...namesOf("purse", "sea_chest", "oyster_bed", "fish_market", "fair_weather", "dolphins"),
  ...namesOf("moonpath", "stray_float", "eddy", "gulls", "chandlery"),
  start: "Al zarpar",
  lobster_pot: "Nasa",
  task: "Reto",
  relief: "Socorro",
  customs: "Aduana",
  skipped_task: "Reto saltado",
  toll: "Peaje",
};

const DECIDERS = { progress: "avance", coins: "monedas", time: "tiempo" };

/** @type {(label: string, ...causes: string[]) => Record<string, string>} */
const row = (label, ...causes) => Object.fromEntries(causes.map((cause) => [cause, label]));

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    not_in_locker: ({ item }) => `No llevas ${one(item)} en la bodega.`,
    locker_empty: "Tu bodega está vacía. Paga o retrocede.",
    item_already_used: "Un objeto por turno. El otro puede esperar.",
    nothing_to_clear: "No hay corchos ni redes al alcance del gancho.",
    fender_already_hung: "Ya llevas puesto un parachoques.",
    nothing_to_cut: "Guarda el cuchillo. Se te ofrecerá cuando vayas a perder un turno.",
    no_task_to_skip: "Guarda el permiso. Se te ofrecerá en un reto.",
    too_few_coins: (params) => `Eso cuesta ${coins(params.price)}, y tienes ${params.coins}.`,
    already_rolled: "Ya tiraste.",
    roll_awaited: "Los dados aún no han dicho quién empieza.",
    knife_awaited: "Primero usa el cuchillo o pierde el turno.",
    spin_awaited: "Primero gira el timón.",
    lane_awaited: "Primero elige una ruta.",
    purchase_awaited: "Primero compra algo o sal de la tienda.",
    task_awaited: "Primero haz el reto o sáltalo.",
    customs_awaited: "Primero arréglate con la aduana.",
  },

  settings: {
    end_needs_majority: {
      label: "Puede terminar antes",
      option: (majority) => (majority ? "La mayoría" : "Cualquiera"),
    },
  },

  howToPlay: [
    {
      heading: "Llega con más monedas que nadie",
      lines: [
        "Cruza nueve mares hasta Última Luz. Cuando llegan todos, gana quien más monedas tiene.",
        "Si se termina antes, gana el barco más cercano a Última Luz. Desempatan las monedas y, luego, quién llegó antes.",
      ],
    },
    {
      heading: "Gira y navega",
      lines: [
        "Todos tiran un dado y empieza el más alto. En tu turno, gira el timón. La casilla donde paras tiene su efecto.",
        "En cada boya, elige ruta. La corta está llena de tesoros y de líos; la larga es segura y tiene poco. Una esclusa cobra peaje por su ruta corta.",
        "Toca una casilla para ver qué hace. La bitácora las explica todas.",
      ],
    },
    {
      heading: "Objetos",
      lines: [
        "Cómpralos en una tienda o hállalos en un cofre. Puedes usar uno antes de girar.",
        "Toca el nombre de alguien para ver qué lleva y para qué sirve.",
      ],
    },
    {
      heading: "Sin monedas",
      lines: ["Pierdes un turno, y luego el fondo de socorro del puerto te da unas pocas."],
    },
    shared.aroundOnePhone,
  ],

  things,
  causes,
  coins,
  signed: (amount) => (amount < 0 ? shared.minus(-amount) : shared.plus(amount)),
  toGo: (amount) => `a ${spaces(amount)} de la meta`,
  lanes: { short: "Corta", long: "Larga" },

  seas: {
    shallows: { name: "El Chapoteo", quip: "Cubre hasta la rodilla, si tienes mis rodillas." },
    kelp: { name: "La Maraña", quip: "Las nutrias dicen que es un jardín. No lo podan." },
    fog: { name: "Mar de Dudas", quip: "Hay unas vistas preciosas, me dicen." },
    ice: { name: "Paso del Sabañón", quip: "No lamas el paisaje." },
    coral: { name: "Arrecife Coqueto", quip: "Muy bonito, y todo él corta." },
    storm: { name: "Los Rezongos", quip: "Debería despejar. Nunca lo ha hecho, pero debería." },
    embers: { name: "Fosa del Caldo", quip: "El agua está tibia. No te preguntes por qué." },
    doldrums: { name: "El Gran Bostezo", quip: "Aquí no pasa nada, y lleva todo el día." },
    moonlight: { name: "Golfo de Plata", quip: "Ya casi. Pon cara de que todo fue a propósito." },
  },
  seaNumber: (number, count) => `Mar ${number} de ${count}`,

  states: {
    relief: {
      name: "Sin monedas",
      does: ({ relief }) => `Pierde un turno y luego recibe ${coins(relief)}.`,
    },
    missed_turn: {
      name: "Barco atascado",
      does: (_, turns) => `Pierde ${counted(turns, "turno")}.`,
    },
    fender: {
      name: "Parachoques puesto",
      does: () => "Evita el próximo retroceso o pérdida de monedas.",
    },
    topsail: { name: "Vela izada", does: ({ topsail }) => `El próximo giro vale ${topsail} más.` },
    oyster_bed: {
      name: "Ostras a bordo",
      does: ({ oyster_drag }) => `El próximo giro vale ${oyster_drag} menos.`,
    },
    lobster_pot: {
      name: "Nasa",
      does: ({ lobster_pot }, turns) =>
        `Da ${coins(lobster_pot)} ${turns ? `en ${counted(turns, "turno")}` : "al acabar este turno"}.`,
    },
  },

  dice: {
    roll: "Tirar",
    rollFor: (name) => `Tirar por ${name}`,
    shows: (name, face) => (face ? `${name} sacó un ${face}` : `${name} no ha tirado`),
  },

  prompt: {
    use: (item) => `Usar ${inSentence(item)}`,
    handOver: (item) => `Dar ${inSentence(item)}`,
    buy: (item, price) => `Comprar ${one(item)} por ${coins(price)}:`,
    toll: (amount) => `Peaje ${amount}`,
    cannotPay: "No alcanza para el peaje",
    endsOn: "Acaba en",
    reaches: "Llega a",
    risk: { short: "con riesgo", long: "segura" },
    skip: (amount) => `Saltar −${amount}`,
    pay: (amount) => `Pagar ${amount}`,
    back: (amount) => `Atrás ${amount}`,
    fended: "Tu parachoques lo evita",
    cut: "Cortar",
    stay: "Perder el turno",
  },

  news: {
    sails: (name, steps) => `${name} avanza ${spaces(steps)}`,
    adjusted(number, steps, topsail) {
      if (steps < number) return `Salió ${number}, pero las ostras lo dejan en ${steps}.`;
      const cause = steps - number < topsail ? "vela y las ostras lo dejan en" : "vela lo sube a";
      return `Salió ${number}, y la ${cause} ${steps}.`;
    },
    spins: (name) => `${name} gira`,
    fended: "Golpe parado",
  },

  marram: {
    roll: "Todos tiran. El más alto zarpa primero.",
    rollAgain: "Empate. Los más altos repiten.",
    goesFirst: (name) => `${name} zarpa primero. Sin presumir.`,
    goal: "Gira y navega. Al llegar todos, gana quien tenga más monedas.",
    firstLane: "La corta tiene más tesoros y más líos. La larga es segura.",
    tip: "Toca una casilla o un nombre, y te lo explico.",
    again: "Otro giro. Hay quien acapara el viento.",
    yourSpin: (name) => `Turno de ${name}. El mar no va a encoger.`,
    yours: {
      spin: "Te toca. El mar no va a encoger.",
      lane: "¿Tesoros y líos, o paz y tranquilidad?",
      chandlery: "Un objeto, o ninguno. Lo que gastas son puntos.",
      task: "Una fiesta. Esperan que aportes algo.",
      customs: "La aduana. Se llevan lo que menos te duela.",
      knife: "Atasco. Pero tienes ese cuchillo.",
    },
    theirs: {
      ...shared.marram.theirs,
      customs: (name) => `${name} da explicaciones en la aduana.`,
      knife: (name) => `${name} no avanza, y mira un cuchillo.`,
    },
    sailedBy: "Sin espacio o sin monedas. El tendero ni se levanta.",
    fended: "Pum. Para eso estaba.",
    ranOut: "Ni una moneda. El puerto tiene un fondo para eso.",
    relief: "Un turno entero de papeleo.",
    held: "Sigue el atasco. Bonitas vistas, eso sí.",
    pot: "Las langostas entraron en razón.",
    ending: {
      ...shared.marram.ending,
      all_arrived: "Todos los barcos en puerto.",
      vote: "Suspendida en alta mar.",
    },
    decidedAll: {
      progress: "Decidió el avance.",
      coins: "Decidieron las monedas.",
      time: "Mismo avance y mismas monedas: decidió el tiempo.",
      nothing: "Nadie llegó a nada, así que se comparten los puestos.",
    },
    decided: (ahead, behind, decider) =>
      `${ahead} empata con ${behind}${decider === "nothing" ? "" : `, pero gana por ${DECIDERS[decider]}`}.`,
  },

  help: {
    logbook: "Bitácora",
    emptyLog: "No ha pasado nada desde que se abrió esta página.",
    key: "Leyenda del mapa",
    close: "Cerrar",
    turn: "Dar la vuelta",
    about: (name, aboard) => `Sobre ${name}: ${inRow(aboard)}`,
    locker: (count, room) => `Bodega: ${count} de ${room}`,
    accounts: "Monedas hasta ahora",
  },

  log: {
    tied: (names) => `${listed(names)} empatan y repiten.`,
    goesFirst: (name) => `Empieza ${name}.`,
    spun: (name, number, steps) =>
      `${name} saca un ${number}${steps === number ? "" : ` y avanza ${steps}`}.`,
    entered: (name, sea) => `${name} entra en ${sea}.`,
    lane: (name, lane) => `${name} toma la ruta ${text.lanes[lane].toLowerCase()}.`,
    landed: (name, space) => `${things[space].name} para ${name}.`,
    drew: (name, card) => `${name} roba una carta: ${inSentence(card)}.`,
    coins: (name, by, cause, total) =>
      by < 0
        ? `${name} suelta ${coins(-by)} (${causes[cause].toLowerCase()}) y se queda con ${total}.`
        : `${name} gana ${coins(by)} (${causes[cause].toLowerCase()}) y ya tiene ${total}.`,
    item_used: (name, item) => `${name} usa ${one(item)}.`,
    stowed: (name, item) => `${name} encuentra ${one(item)}.`,
    bought: (name, item) => `${name} compra ${one(item)}.`,
    handed_over: (name, item) => `${name} entrega ${one(item)} en la aduana.`,
    cleared: (name, space) => `${name} quita ${one(space)}.`,
    fended: (name, cause) =>
      `El parachoques de ${name} evita un golpe (${causes[cause].toLowerCase()}).`,
    ended: (name) => `${name} termina la partida.`,
    float_left: (name) => `${name} deja un corcho suelto.`,
    ran_out: (name) => `${name} se queda sin monedas.`,
    spins_again: (name) => `${name} gira otra vez.`,
    turnedBack: (name) => `${name} da media vuelta en la aduana.`,
    missed: {
      relief: (name) => `${name} pierde un turno pidiendo socorro.`,
      held: (name) => `${name} no puede moverse y pierde un turno.`,
    },
    arrived: (name, place) => `${name} llega en ${ordinal(place)}.`,
  },

  results: {
    placing: "Los puestos van por avance, luego monedas y luego tiempo.",
    heading: "De dónde salieron las monedas",
    earned: {
      start: causes.start,
      ...row("Tesoros", "purse", "sea_chest"),
      ...row("Pesca", "oyster_bed", "fish_market", "lobster_pot"),
      task: "Retos",
      ...row("Buena suerte", "fair_weather", "dolphins", "moonpath"),
      relief: causes.relief,
    },
    lost: {
      ...row("Mala suerte", "stray_float", "gulls"),
      ...row("Peajes y multas", "toll", "customs", "skipped_task"),
      chandlery: "Compras",
    },
    moment: {
      start: () => "Vino por el paisaje",
      purse: (amount) => `Se encontró ${coins(amount)} por ahí`,
      sea_chest: (amount) => `Les sacó ${amount} a los cofres`,
      oyster_bed: (amount) => `Abrió ostras por ${coins(amount)}`,
      fish_market: (amount) => `Vendió pescado por ${coins(amount)}`,
      lobster_pot: (amount) => `Esperó a las langostas y ganó ${amount}`,
      task: (amount) => `Actuó por ${coins(amount)}`,
      dolphins: () => "Hizo buenas migas con los delfines",
      moonpath: () => "Siguió a la luna",
      relief: () => "En el fondo de socorro ya le guardan silla",
    },
  },
};
