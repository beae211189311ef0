RD.AlternateCard(990000031)
