format: 1
description: Prussian blue woodblock on cream
credit: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
  weight: 1.0
  code:
    fingerprint: 5e6f7f39a27b8b30
    picture: c30f5213655d2be4
    ks: -10
    style-size: 512
    values: |
      aB2xP7LnDT8gmkA/G6okPyROoj4GBzQ/JULzPmCh/r1orac+ck+TP4gfFkC2/og/x2MnPxj9Vb6a
      p5c+fOBPvt0FZD/Iqa4/C6+dPxrdxj9910k/ainKPsxtbr6SVFo/VtP7P5YwfD/I74Q+KKRHP2h9
      tD6eVR0/JDO5Pzx8lT/VjDA/JAJPP2Ippj7y+2E/UDk8PgrxNT8gIZU9fUVyP7k3Tj/HQuk+0C9C
      vryEKD/0q4E/rBsKP76HcT+eSuI+swELP/OfHj/R8z0/Zw5sP1g7eD+r27M/1//RP++uTD/0pmo/
      PGOPPvh+0T5kS1Y/ggztPsQoMj+5Ujg/epMBP2b9qT8UQE4/BitiP1yK1T8w2ls+s12KP5AMFj9N
      dS0/jLhyP4KBsj4qKQI/ugZVP/drJz8XOm4/bJoBP8eXPj/QZIM/GtEQP10/Oj9QRCk9oWrhPxeV
      gD+MKgQ/8WX4PshFTD6SoAFA1E8QQEIVNj/MoLY+4WVHP3N6+j4Fkha/vEEZPv0hXT+yJIE+qNZk
      Pxq1+j889IE+I9taP9xLWz9U/2M/dEhlP+D7yD66zIc+8OhYPihi1j5g2U0/f5NYP4qnVj94oDg/
      fIEjPxHpgz+SNZA+wMyMvAKgaD+a1Sg///J4P94+bD9ELZA+POZsvpzlBj8Ku/Y+Uw60PyQUFT+U
      aXA/F3eqP2c2nz+JLfM+gJcQPxgx8D6AS4o8KkyjP9yagz5+VaE/DrKKPqilLD8Z6R4/gD8WP9h2
      bD5+Wlo/SCD8PljZkj2+Xro/gseCv7i/8T6ra1A/LahdP8Lafz92ito+K3KAP67rkz4pQSpAIZkY
      P6/TiD/g+uI9Z+VFP8jUaT9qjWQ/Hth/v+hIMj9CYDo/uuzaPgRKDz8gnj0/osuUP7L30j9BPMQ/
      auuNP2JSHj/VmTU/wNGIvFG8Uz/A36M/kCeAPwz5HT+IqLQ9Pg0rP7WZTj+lHO8/BCLaPypTQT+K
      Ess+LKa2Pli7hj9En1c/omHAP4q81j4MkQI/TRkbP1VTST+a570+Irw7P/2SSj8iIVk/cvkyP5lL
      JT9Z0kM/gPfrPXR17T5M8Gc/2MrWPhT7rj+7qb8/Mi81P4DGNz+UTBc/pZwuP4YMWD/2gAU/ypHj
      PhzAGz9WlEE/DvIQPx52IT/XfG4/tlUJP/ZlAz++0wY/dj9EP+CnJD9TFTQ/arFUPyIVVj80f1w/
      eQJgP5w+Kz9eevQ+HZscP2hGVT9JvSc/QfEpPzT0SD/4HmU/HNdtP/XzHz8TR0M/D5tPPxpcXj+K
      NoQ/291hP2QmiT62YbM+nqMlP5YaOz+34GI/yFINP7yFQT9021g/zO4mP1KgGT96wAE/fDAkP4DH
      7D2SPvk+LkErP9pgJj9wASQ/DhY8P5wGPT8KWS0/gu3bPoAvJT/B2IE/2onNPqrFOT/+qaI+NEE1
      P9ZARj+mG2Q/trsoP/EeET++Cjo/wn0aP/b/JD8gtC4/pt4EPxnWQT/O+To/8CQBPog5Uz8xFXw/
      7kvmPkuTcD9UWSs/S+g3P4Y+Vj9UbOc+JqvJPnpOjj4oRCY/7sCqPgqu1j5S4WE/LEHvPpTwUj9+
      cBI/bFfUPiTy+D4ineU+JubrPpbAOD/cONM+mGJtP9ivYz6YDyQ/eYhiP75dbj/EqDE/WHgCP5T1
      Lj5ClDc/0JqvPhccCT/KurY+B0k4P0srND+W7i0/Vb6IP5ZSCz8m3R0/Sx5BP2TVuj4tYHw/NP6I
      PxbBNT8mTes+sK6FPx2Hjj+CgS8/kob0Pk5UOT8TIYI/ugqVP+pchz+jdVY/PCd+P/9ESj/Pgms/
      BCWjPyI5XD+e+ns/nKMZPzTSLD8b2n4/ei0WP2BpGD/HWiM/S/pYP7OthD9iwxk/PqlaP+PfVj/B
      t3M/HcGKP6KiRz/M1E8/FuaDP3xGSD/Weh8/LNxDP4+VHT9gQBo/wEgVP3bYJj/ZXlA/9EJXPw0B
      az8FcIY/ADxDPzz1aT8ZR1k/7RpHP8pfPD9Hvi0/bAEuP6jR+D4Nv5I/kFUNP7qHTT/yNyw/Gn+B
      P7dkgj8oXEY/ohyLPz2TYz/Jsjw/mUiWPyx8Wz8EppM/ditXP3SLnz/mqBk/5pdcP/yMSD8ErS0/
      dqYQP9r7TD8+sy8/+LSBPvoD/D6VwU4/krGtP7p+Uj/IDnk/oQFqP147YT+0uyY/TQd7P9wzTD92
      Emc/szMdP2dIPz/QjF8/bH5GPySGJz/SDiY/OAZXPxImIj8cnm0/SVKPPwrihD/cYZI/vCUePwbI
      ND+8llo//DosPx69Wz9Exhk/RNFWP12vLj9Auy8/98+OP0eUZz/BqSA/skEgP0YeMT8l8C0/cR9C
      P1mFjT+yf4k/6KZbP7VJVT9Ncyc/VJAgPxrFcj+qsAs/9XMdP4qPBz/3LWE/aktJP6ByZz/FxUk/
      +axiP7Y4Fz9yM5s/0Z0aP91ODT84UYI/k0xAP+/WdT+TFDo/UsNDPxg7Jj86ImY/d4JHP0tzkj8Q
      2Tc/jFohP7U6Nj94R1g/31BPP+z+PT9E9nk/AqgpP9e4gj+kbj0//T5BPxwJEz87YjQ/ShnvPuvJ
      dj9XX3s/X0+QP3tnLj+bokg/WqklP/1Ggj+X32E/9i4hP1eTJj+xw2E/oOFTP97SPD/7sDk//zct
      PxaZVT8m6i8/1mIZP3FBSz+r3UY/kAsSP4zcMT++3GM/YfiCP14eWT9jCDU/RiNLP8PlQD+MY50/
      ACCOPw4JND/WiCo/+yddP5macT+uAkw/YeFXP+jtJz/byEc/FMmpPyAUmj8y5HA/rmJLP6AaLD+Y
      ZEE/kS0QP8zdaD/wL7E+VM9PP4TJbj8W80c/m4AdP0DoSD8zEVI/FiqEP8BlMD9+90Q/zLBlP7jS
      rD/Tc48/xDxCP3V6Xj+ezDY/gyYsP6LkjD80KUo/RytZP4skLz/koR8/m6ZGP5LTQT/EtDA/0uE/
      P3bJKT/EjUw/2u0jP+1GHD9KjQ4/v5c6P1DDID+yyXc/KCxVP7gsgz+uXi0/gpwAP7wclD9hSSA/
      suihP8QvWT8V+WU/0GdxPzhBZT/F4j4/mAfrPmovkj/GAzc/OZIeP0kDgj9yQos/Y9avPyL/iT/a
      5Uk/FPiyP3SgPT9+whw/F2eDPwSqez/EJyc/KXN+P/x3H0Dh0V8/japLP0AZkD8qELU/izBXP6o8
      aT+S9KQ/IX8+P4Z1nT9YZ3E/LjhHP8aPxz4I+xw/EkODPwnC3D+WGo8/rK+kP9B9+j4+7L4/prqo
      P4zDgD8wRxI/haWZP4RBPz/5Z54/OxJnPx7Zaz84SRg/ym6UP3PPDT8kk/0/RTsOP8L1bj/GiJ0/
      XwyGP+DFaD8iV8o+V/+LP0pQ5T708yg/aygdP1jKiz8+yU4/5F83P7yFpj+k8Yg/pTA4P1dVsD+o
      h0c/gLFrP5AfNz8j9mY/FxKFP7JyRT8WSR8/X4h5P+M6jT8Ao1Q/poQ/P7CIPj84fyY/Oa9/P0cQ
      Rj9KgrE/P/iBP9Atgj+EKqw/p4ulP2u5hD/ieHE/ZChKP02xrD/hr30/KNoqPxDJUT+mZP4/mPPL
      P3tFET/Egc8+tLFGP553eD/G7hM/nFzYP85xKj9GyPM+LHguP8e/bT/Ym64/ZTVtP+wZXz8ykd4/
      9c5AP6KnGj8EP5Q/wZBIPxE/bj+qo1A/fCctP9AO2j4cVe0+wy+kP3ZkZj8p2js//cItPym1gz9R
      kk4/+uJhP8JdIT/gUnY/zndOPzOlAz/6kkw/c3SaP54lMD9KWZo/hBsMP//Znj87DH0/qLvDPxvC
      dD8LfYg/WOK6PyZrgj94vVo/Jox/Pw19tT+JD1M/5FuVPxV6ij+zAY8/ITmKP9qC7z+A3D4/zuRl
      P1ri2j6ONiE/8m+DP+c3fT/8oOw+KFqvP+Vpiz8L55g/NgBtP6n/Iz9bt7c/KOI0P7jJIT/fZC4/
      feKdPyWFhT+n4H8/4e9FPwxojT8m/c8/TgrKPyLLpT+ANgE/2emSP0zQyD+sMzc/iN9xP1E0yT92
      +ik/z8ZvP13kgj+6k80/bON/PxVJcD+uTJ0/GPNHPwrOZj+2a30/2LggP01ejT8jo0E/8Im5PnhW
      gj9h17E/NFC8P2rB+j6nb0s/Rh7qPum8cD+ELWc+wqDCPuKkmz8wiRc/UrEwPyCUpj8Qohw+KO0w
      PmAPTz6c2yk//Cd9P/AChT1W3Z8/wm0cP9zRkz/U85A+gIE4PgBiNz6S9as+QET4PiBXlT0E/UQ/
      W8sTPyR92T7URgtANGdQPyjGrj9hY1s/UvIpP6jtRT7kY4o//jiLPzTrxT/WNQZA8D4RQP7onD+C
      bsA/WZ2BPw0Ikj8Yogo/Fr3bPgWKQz+8UB1ABrjaP7YlGD/KeO4/xYINP9FdpD8SYNs+HF3pPpwf
      vz/A4iI/Ck4FQPLzSj/gI6E/MIEBQHAZST0DFUC9bGw4PoB0SD6VXfO83iGfveg3Fz2NM1W+NNsB
      PXGuET7o/P49GjUOvsTgoz5o8+89hC0KPkyUZL5yUpO+HOQsvrs9rT1I0Pm9tjk8PDMA5r1JaQO+
      Wf4PPh8EaL2ND8S9BFNuvu0zXL43nHG+TGJuPRDupzu/esa9O50HPQBz67kLume9yiXcPjgUHb2f
      L1U+0wqzPhbdRL2ZIz+9yYiuPOIzLz5LAK29BTu7vSJsSL7VA/S9WDWzvfbms73cZwO+7q2xvUz5
      FT//VBO+99A4PM+4rD0XRyo+f2YAPv2tzrqNO5K+K3eLPavl172nII4+OmGgvtweJ75eZzW+aP02
      vtG3Ur4j54m9OfHRPK4/67vtzs49fi6BvtIPkD1+qhy92YHUvIx4wT0WQtU8Ls4dvvZ/dr326ak8
      oEe8PYVa9btrktW9ktHvO0aqir6kqLu+nivnPbzI6j3+x6E+WhqAvkn9JL6JpuA9mlQGvpHeO75q
      MSm+nzB3vew7yL1x6s694nwlvV85VL4vkHG9pLTDvY+cmzyOfjO87tqhvaZVGz8U//i9yIzEvRsq
      kL0Jzwo95IBUvqdpMr5SoZK9mO/9vXIugr7075g+dn4ePqix9r1EmDG9AMGvPGWkyD08RN88ftDN
      vC434bup6Yq95QCBveO0Dr5gKZC8ciQBvmQPibxpO1E+TZs1voVFOb18Vme9eOuWvgSqOb5HcEG8
      pvdmvpMWZL0LD647orFKvjHRZ7326zu+ah+qvVrhXL7eIde93Ho7vRL86jw7lGO+GW+Avh6Tjzyd
      rmO+4VOqvYlSPb6y89m97tnOvSyBaL48xDO+yo4UvszqPb6W31K+Nn82vqXvKr5Jq+K+GEcPvkWQ
      073TgYO+q6EjvoALCTkwSO29OaMHvZngBb4zcTK+vk5xPHMrrr3VabW9+SwbvhHrGb1O1K+9ut/y
      vblbZr78uUC9lDkxvoE7X76A6KE52JrUveotij2qUwO+uuWDvVhBnT05faW9d0wKvj+4/71FS5e9
      YbqbvrIjLD4pKTm+oAlWvD07Mrzpb46+mJ2jvJmoH75KyPE9be4tvg2mLb6ghB+++0FwvlNgyb2/
      SkG9OjgFvVNIBL4sUb29vQ0bvt1FEb4ZXs699Wj9vcFbkT2u/sa9PEpAvl9qjr3zQli+ylFyvZAU
      X76kAB+9MnWkvBFTHb5TvCG+iEjpvUJ7Y71d1T++r0ZRvvULW74eLty81XZfPHJGOr4JEdW9PKWb
      vaT2Jr01rlC+D+puvoiNO71kTXm+ZK/SvVXbqD09srm9yxQjvXKWjL2C/32+RG98vumMoT0q4AO9
      yhkVvs01uL1btxm+OsXoPJJ1Ar4vtfS8irC0vgvjor0RO6a9g48Avod/373PCpC6epLXvELoybwg
      lsS+LQEovQmCEb6f1AG+31OQvRlw3b22d5e9f6xcvqhJb76VpUC+EZqSvmmNIL1exfU7HL7suig8
      7r3zJ1O9HSHsO6O5ib1sUyG+FjanPAeHuD2JDGu+pULfvRw8qLwH9Ki8qOzKvU40ob7zF7q8WtDt
      vSMhfL1z7o+8fETpvI4IPr7OdUG9jsQJvqu4Hr7n7Ci+EtTcvfjQYb1LaNe9HpofvraLWL4j39q8
      U11XPKH3gL2GoUK9dQahvf4+D76EpRg9WTDKvPd8xb2ACd05k5nqPT/PEb3x2ai9wBHPueMjJ74v
      n3i+ncKAu+v/3r3AIsC9l0BovDwDX74jbaI8tupnvtBiFbyywgq+S5+HvWI3gr0nP0q+06TXvegN
      Pr788WW96NLqvQk5Fr7BaxO9BzmcvfkqIL5KC2W+gzRPPVjqDD40Chq+OrnWvXzWBb5ZOOy7bNuo
      vLnsnT09Bk47D8KnvNhUi70Z3Aa+lTJjvRV0nr1FO0G+iH4MPcIt0r2LNSi+qvqDvhbgHr0t8B69
      B9JWO1uCJ75Zn7a9vyCcvergGb4jFdK8mSh+Par2+Ls/vmo+wjOiviudUr5vQmO+NdWHvWHoZrz/
      Owy+UZFWPeNXF72W3i+9OnIDvspFDb6Unfc8tR5APrb/ib5naaE+ENBJPTI9Nb5uktQ94p4LPxsj
      Qj7Z/aI+ch3tPTJITr77fqm9DMsjvwDkTT76Cja/q/FevapzcL7K0eq9xlIsverKl70MAwc+cnb5
      vIKeEL9ggnO+dTwNPdSgxT77d6C+bq+5PRumdb3Nyta9EFDOvUX43T1+Yi4+sl/UvpVAAj7zZz0+
      UkCnvkTolT3hXeE9wmmYvRkotT4aeqe+SoGCvc1ROT5N0lQ9bTqbPY+9UD5jih++y3fKvSz/Yr2D
      Ll69cm1VvUaZw73naY88ck1ZPoMfUb5/o909SJ2nPS4BdL253YE+BGlvvl24grumXKe+AYrLvvmW
      G76wkGG+d3W3Plktbb3PoiQ+JDG2vlscAz7dOz+/VUIQvhCc/b0c9aK+wbkEvhVLFr3/bOK9R89I
      v6mUNr4s30G+LRfMvmIANL5dG329Wd4dvma72b6JdTY+WAqdvqJ93zwckKW+ixosvql5qb4+XYW+
      j0DrviW3y76L9pi+BlJ1vqHqMr5vqQO/jfAtvYX1kb0NeP++MJg3vipwBr16l9i+g+/PPloXC75z
      W+O+UlICvt9S4r0EDom+7nrqvrYxgb7Ihdu++qDZvsowy75Pgua++62Ovi84nb6TRum9drs5vkCM
      KTrxHpK+aUo3vrC4x743OoA9x3ArvqG7Kj7ELfI9y4OjPqArKb7/GNg9gwdWPtUULz4fb7A8DGu8
      vaQxUr4iBq09PgMaPlindD4bPTU/tDsKvs6rGD5okBU8IqmdPjzSEb6LHxY/5/M0vhNq7z0o9aM+
      Ag8cPaAuhz6vg7I8fPCZvhSyEj2rpaq+OHAnPoWLqz6B8sm+4pnyvZakaj7AqIq+oDXcvi/9KD7b
      k7c+V25hvVnQg75Gkfk+ggiJPc3zGD9eUHa+yaiovmsYy70fnb4+VObCPYEvBj3S6AS9r9nRPaWm
      BT0ItcY+gSKpvctKqT0eLZ+809/aPtFGYjvnnJc+HzKovoSHJb4qopY9rbjpPskBBz4jHU6+9665
      vfiEDb7GPuc+l3s+Pv83xb67OWi+C59HPWsiJ7+sGCG/0YqWvWpyn75N6am+PwIQPgyv6T6MZCG+
      c5TmvXQ3Pz/Yeky9+8LNvmYqob5gpnG+86SxPdD4KD9d51Q+/LE/vhfnGD/j8Y2+gjrcvcs80b7v
      R3a/tcnJvxw6Cb8RfuY9QnaJvgoQ0b4udly/zC7RPm7ouD3SdRM9Mbs9v6upub4jaa2+h1LqPpCp
      /zyICea+I/i3vvJ5B78vJOc+dF2Jv+TrkL7sFSu9y8Ibv4yLlD6KaPC+CKozvzDBGb+pxgi/yQxS
      vz0hMb5KoJG+4HyyPfyGur72ZoI+/gU8Phv66j3+BTw+3PcyPttX/T0Z+uo921f9PUy7CT7Ohyg/
      mq8wP595LT8=
