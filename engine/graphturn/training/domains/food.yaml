- subject: dish
  object: ingredient
  names: [ingredients, hasIngredient, made_with, contains, recipeIngredient]
  inverse: [ingredient_of, usedIn]
  ask_object: ["what are the ingredients (of|in) {s}", "what is {s} made (of|with|from)", "what goes into {s}", "what do i need to (cook|make) {s}", "what is in {s}", "what should i buy for {s}", "what does the recipe for {s} call for"]
  ask_subject: ["which dishes (contain|use) {o}", "what can i (cook|make) with {o}", "what is {o} an ingredient (of|in)", "what does {o} go into"]
  the_object: ["the ingredients of {s}", "the things that go into {s}"]
  the_subject: ["the dishes made with {o}", "the recipes that call for {o}"]
  check: ["does {s} contain {o}", "is there {o} in {s}"]

- subject: dish
  object: cuisine
  names: [cuisine, recipeCuisine, culinary_tradition, origin]
  inverse: [dishes, typicalDish]
  ask_object: ["what cuisine is {s}", "where (does {s} come|is {s}) from", "which culinary tradition does {s} belong to", "what is the origin of {s}", "which culture gave us {s}", "whose national cooking includes {s}", "{s} cuisine"]
  ask_subject: ["which dishes belong to {o} cuisine", "name some {o} (food|specialties)", "what is typical of {o} cooking"]
  the_object: ["the cuisine of {s}", "the tradition {s} comes from"]
  the_subject: ["the dishes of {o} cuisine", "the {o} specialties"]
  check: ["is {s} (a|an) {o} dish", "does {s} belong to {o} cuisine"]

- subject: dish
  object: number
  names: [calories, energy_kcal, calorieCount, kcal]
  inverse: []
  ask_object: ["how many calories (are in {s}|does {s} have)", "how fattening is {s}", "what is the calorie count of {s}", "how much energy does {s} (give|provide)", "{s} kcal", "how heavy is {s} on the waistline", "what is the caloric value of {s}"]
  ask_subject: ["which dishes have {o} calories", "what can i eat for {o} kcal", "list meals with an energy value of {o}"]
  the_subject: ["the dishes with {o} calories", "the {o} kcal meals"]
  check: ["does {s} have {o} calories", "is {s} {o} kcal"]

- subject: dish
  object: number
  names: [cooking_time, cookTime, minutes_to_cook, totalTime]
  inverse: []
  ask_object: ["how long does {s} take [to cook]", "what is the cooking time (of|for) {s}", "how many minutes does {s} need", "how soon will {s} be ready", "how long do i leave {s} (in the oven|on the stove)", "how quick is {s} to make", "{s} cook time"]
  ask_subject: ["which dishes take {o} minutes", "what can i have ready in {o}", "list recipes with a cooking time of {o}"]
  the_subject: ["the dishes that take {o} minutes", "the meals ready in {o}"]
  check: ["does {s} take {o} minutes", "is {s} ready in {o}"]

- subject: dish
  object: number
  names: [servings, recipeYield, serves, portions]
  inverse: []
  ask_object: ["how many (does {s} serve|servings does {s} make)", "how many people does {s} feed", "what is the yield of {s}", "how many (portions|helpings) do i get from {s}", "{s} is enough for how many", "{s} servings", "how many plates will {s} fill"]
  ask_subject: ["which dishes serve {o}", "what feeds {o} people", "list recipes that make {o} portions"]
  the_subject: ["the dishes that serve {o}", "the recipes that feed {o}"]
  check: ["does {s} serve {o}", "is {s} enough for {o} people"]

- subject: dish
  object: drink
  names: [pairs_with, drinkPairing, recommended_beverage, servedWithDrink]
  inverse: [pairing_for]
  ask_object: ["what does {s} pair with", "what should i drink with {s}", "which (wine|beer) (goes with|suits) {s}", "what is the recommended beverage for {s}", "what do i pour alongside {s}", "what do you wash {s} down with", "{s} pairing"]
  ask_subject: ["which dishes pair with {o}", "what should i eat with {o}", "what food (goes with|suits) {o}"]
  the_object: ["the drink that goes with {s}", "the pairing for {s}"]
  the_subject: ["the dishes that pair with {o}", "the food that suits {o}"]
  check: ["does {s} pair with {o}", "should i drink {o} with {s}"]

- subject: dish
  object: method
  names: [cooking_method, technique, preparedBy, preparation]
  inverse: [method_for]
  ask_object: ["how is {s} (cooked|prepared)", "what is the cooking method for {s}", "which technique does {s} use", "is {s} baked or fried or what", "how do (you|i) make {s}", "in what way is {s} heated", "preparation of {s}"]
  ask_subject: ["which dishes are (made|prepared) by {o}", "what is cooked using {o}", "list recipes that use the {o} technique"]
  the_object: ["the cooking method of {s}", "the way {s} is made"]
  the_subject: ["the dishes prepared by {o}", "the recipes using the {o} technique"]
  check: ["is {s} (made|cooked) by {o}", "is {o} the technique for {s}"]

- subject: dish
  object: person
  names: [invented_by, creator, createdBy, originator]
  inverse: [invented, signature_dish]
  ask_object: ["who (invented|created) {s}", "who came up with {s}", "which chef first (made|served) {s}", "who is the (creator|inventor) of {s}", "who do we have to thank for {s}", "who dreamed up {s}", "whose idea was {s}"]
  ask_subject: ["which dishes did {o} (invent|create)", "what did {o} come up with", "list {o}'s creations"]
  the_object: ["the inventor of {s}", "the chef who came up with {s}"]
  the_subject: ["the dishes invented by {o}", "{o}'s creations"]
  check: ["did {o} invent {s}", "did {o} come up with {s}"]

- subject: ingredient
  object: ingredient
  names: [substitute, replaceableBy, alternative, can_swap_with]
  inverse: [substitute_for, replaces]
  ask_object: ["what is a substitute for {s}", "what can i use (instead|in place) of {s}", "what can replace {s}", "i am out of {s} what else works", "name an alternative to {s}", "what can stand in for {s}", "what can i swap {s} for"]
  ask_subject: ["what can {o} (replace|stand in for)", "what is {o} a substitute for", "instead of what can i use {o}"]
  the_object: ["the substitute for {s}", "what can stand in for {s}"]
  the_subject: ["the ingredients {o} can replace", "the things {o} stands in for"]
  check: ["can {o} replace {s}", "can i use {o} instead of {s}"]

- subject: dish
  object: allergen
  names: [allergens, containsAllergen, allergy_warning]
  inverse: [allergen_in]
  ask_object: ["(what|which) allergens (are in {s}|does {s} have)", "what allergy warnings does {s} carry", "what in {s} could cause a reaction", "which intolerances rule out {s}", "what sensitivities matter for {s}", "{s} allergens", "what could set off an allergy in {s}"]
  ask_subject: ["which dishes have the allergen {o}", "what should i avoid if i (am allergic|react) to {o}", "which meals carry a warning for {o}"]
  the_object: ["the allergens in {s}", "{s}'s allergy warnings"]
  the_subject: ["the dishes with the allergen {o}", "the meals unsafe for people sensitive to {o}"]
  check: ["is {o} an allergen in {s}", "is {s} unsafe if i react to {o}"]
