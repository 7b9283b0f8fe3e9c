/** One small map in both formats. Line numbers in the tests count on this layout. */
export const CONQUEST = `[Map]
author=Parlor
[Continents]
North Shore=2
Côte=1
[Territories]
Fjord,10,10,North Shore,High Moor
High Moor,30,10,North Shore,Fjord,Île
Île,30,40,Côte,High Moor,Dune
Dune,10,40,Côte,Île
`;

export const DOMINATION = `[files]
pic shore.png
[continents]
North_Shore 2 blue
Côte 1 #ffcc00
[countries]
1 Fjord 1 10 10
2 High_Moor 1 30 10
3 Île 2 30 40
4 Dune 2 10 40
[borders]
1 2
2 1 3
3 2 4
4 3
`;
