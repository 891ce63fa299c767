format: 1
description: Bright impasto in sky blue and gold
credit: Vincent van Gogh, Wheat Field with Cypresses (1889)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, Wheat Field with Cypresses (1889)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: de97d7ab001b7bfc
    ks: -10
    style-size: 512
    values: |
      CUq9P5SgiT7ecVE/IbtLP4Su5D5VDig/DchFPwqzvb5Kdps+P5mdP/j3CED5YYE/o7cSP4w0Ab7A
      ZXg+sHTTvdUfdD8Q/qo/aAN+P5KD0z9KmEs/ONZBPhj/Cb7IxKA/B4rrP/jYfT98Wcc+PNxuP9gE
      mT4yr+8+uE7BPzZ1uj4RyTM/r+xCP0wgNj9KJBU/sEd+PXoe6z4YyIs9H7JoP5YAaj9X7BY/kGa8
      vdwG+z4muLM/qg3CPriqez/4bC0/SDfFPhZgBz+CVik/lAoPP5yPgD9jK9Q/rMKIPz10aj+iOJs/
      oAknP67e3z54q1w/0MMRP46xPz+utx8/qqcSPz26cj/AsFg/FvpEPyiq2T/A8To8iCJ5PzunIT9V
      QmI/4+NdP5QLhD42Qrs+tNo5PyXzAz/Yqpw//XMVP6W6Xj+MKJE/L0tLP16HKT+ECwc+/KcFQNQC
      fj/m9dU+Xt8kPzi7jj6o1Mo/0zoSQDJ7Iz+WNZc+yMBfP4SNAz+kPcu+ZDJHPvqrcj8icMo+6mEk
      P7SXsT9Jdws/FszaP8gFKT+qJjg/jz2NP3Cj/T7W3oo+kMb1PSyDwz5arQ8/tedSPzrJTT+6LQU/
      9iBfPwixkj/oumY+cJZTPejJIz/KxSk/HPeJP0C3Xz8Q0b4+NI+FvuiYIT8Eqd4+WpvHP9VeOT/8
      QnU/tYemP2jVhz9usQw/b1H+Pq6B2z4A/Oi6FqcBQBwpTD7zrEU/pDYKP0nKNj/49y0/7WIKP3yE
      lD75xXQ/sUklPyDeDj74vLc/eYhnv9Rmjj7oL6Y+ThBnP/O+hj/Sthk/bxieP7YykD58lb8/Dj31
      Pv5Pjz8goOY8UNM3PyU9Xz8aeic/yjJUvylQMD/aoWE/lRkJPx59uj5H6WA/YkyaPyn00z93qdc/
      ngaFP6KALT95L1o/GHPbPf5pJT9iCM4/OFyrP7YViD+QuDm+lI0WP2QqGj9YFfo/LkcEQEoaeD+Q
      YaY+PFIzPtzXUD9wLVI/ogYIQJDHzz5cOAo/rZBAP/hlNz9CgDQ/giddP17XPz/wyis/QCz7Ph/w
      Yj8xdwI/Jh5dPwAhHT+HpEs/2rtPP4Gcqz84maM/OPsvP4xYKD96+Eg/4K5LPwCETT/CUkw/pEUv
      PxLtEz9XtlE/Z0Z0PyRzKz94XVs/fmw7P2tPUj/Vd0g/2rs1P36mIz8glhc/3PU5P0tcOD8z7nE/
      mBQzP5XVPT814Rc/ts8/PzTBRz83hT4/Vu03Px/THT/7PzI/2M1XPypINj/aKhY/wMxNP+IfSz9B
      91o/9OyIPvoPND90ywc/S7MbPwWEUz88RGA/K01aP53GVz9U6T8/toImPwR56z7ojCM/vFRaP3ax
      +z4moA4/htwwP8TUbD+6jxw/nBIYP9AIMT/MSxQ/ttDdPhSuOT9Ewpo/xji2PkoXQT+89jU/nuSI
      PzdIQj/aKVI/MoxPPz4pLD87Z2o/RnoxP4IzOD+Upx8/dioCPzdjPD/YmDg/PMgzP2+DYT9iXSw/
      c34MPyv/dz999HY/ipQ9P5haHj/MkRQ/bkP5PmQuJj/AOw0/Avz3PvOKTz/6sRM//i8JP/zNSz80
      kDA/mG4ZP3I3Kj8chiI/RaJAPxof5z7R8UY/lldSPx6Jzj5o0QU/poYkPxtSbD8SNWY/kCXEPrQ2
      Tj8z7U4/oqcOPwtCKT9oujo/MBcyPzLUKz8sRyg/EM9mPxOobD8iwhc/jF4+P81mMj/O0HU/9jV4
      P3bLRD/rvTw/ACdtP0aPhz9QBUE/1hg7P5fvTz9tjHM/MAqCP8XShj+DBGE//PpeP+HhPD9ZaG0/
      PCyJP6AnYj9ZC1k/t20VPzZ4Xj9Oc30/hvNMP+6gWD9oB1c/28dlP+/rfj/pEz4/e5lqP7ZyRD9o
      zlc/JxOJPxNybT8/9HY/UP6CP/yOfD8q1lc/YBBnP7HcYz/jxCk/r79lP76sRT8Qxmg/vCd2P5F7
      WD9g8pY/bDBkP2J1iz/ZuFs/+xUxP/PrQz+jlWg/RRdKP2aTFT95P4Q/mRFnP/6bTz/srEY/fqOJ
      P7Aegz+yUmU/APWVPxbHhD9+S0A/Vo2XP8Q3Tz/e5oI/I6VeP2YEkT9Qimw/tnxvPz/pWT9ypUw/
      7uQzP2VneT/zkGo/OOI9P7sQRD/2JVM/etGOP6cNQj9cU3M/Me95P5WceD82lV8/old2P8eiXz/w
      Q3A/9kcvP+ESaD8tB24/6fGAP3FjST/Afjk/n75VP/fvdD80+Gs/mHeAP0hKbT+vlmk/eUlKP2uj
      Wj+G12Q/mCpbP0zJhD+kEXQ/4pNWP3zMYD+tCXc/fRZiPyE7az8MQ0s/NspSPy1PeT9rsUk/yuF0
      P8rJhD80SIQ/TRtgP2QlZj9UZj8/u8pXPw4deT/U/mI/6CxxP/uLIT90oGc/n1ZTP0hnWj+8mHA/
      MaleP1muFD++TKk/7T9kP6zzXT84o4M/jYhgP8zBhT/OEk8/R0BvP+SZTj8iJIU/Qz9/P6Wqgj8B
      wWo/E1FPPweUVT+gzGE/rX1OP6pIHT9xz4U/i0+RPzOVjj9nqGU/iuBhP5CCQT/MaTo/kuQwPzyA
      gT+6A2U/7s+DP3YuQT8qXmI/FRNXP6n7dz+NCWI/3qhgP6hBST9KqmY/V5hlPyoQTj/nlFc/WvJU
      P3xicD++wmI/WEuAP46qUj8lNnU/jEJSP2RzPz8pZmY/g4d0PyWlaD/RT3Y/b594P745VD+QND0/
      bH6HP0jhVz93LEw/fP9yPxeqUD9i2oA/FWl2P0iaXD/6OIA/Gs+gP3jtbT/JtYE/i6xvPzDNQj94
      z1Q/AGstPzMoiT/scFY/SW5dP9GUaz+bL30/0nRMP2ZLVj/HBVA/+uB3PzcDdD8ypXI/br12P4B/
      ej/CAmg/yDlZP6coZT/HGnk/+ixrP0IIkz9rATk/YnFMPzJNOz/f34g/YzAgP5jKTj/d5GQ/GntJ
      Pxrdez/FnX0/0cBJP+xeaD8sGhw/gv1tP73PRD99nHo/1XZxPyYLZD/NdFA/Wn4zP615mD9K22A/
      DDaYP2kqZT8UD1I/wr9bP2zyhj/MP1c/W09NP8wWiz+yvVc/sihlP5jcPz9oGKc/ChuFPzH1bz/w
      2oY/BZB7P04SVT9lZSM/RHZZP+p0ij+X3Iw/0IFqPzrE+z+aIoY/EzJXP1V4lD/M948/YtkjPzQu
      VD+emJI/mi1XP4Ibcz/hfng/P2uOP8FNZT8N5H4/KfCWP2eoij+WkkU/0AmfP1W/Qj+IMsk/jniB
      P02Ghj9HCIA/q7k8P7wDgT/TVnI/gKdjP937oT8ddps/cLWTP06NND/jm3Y/jJAuP77ZmT9ssmk/
      xHyQPz6c3T/M3Bs/sbeePw2/Hz9STY0/m6UaP8NNgD9luF4/uzFVP8tCeD/mqIg/GY9IP8x0aj+h
      cIs/ckqGPyPqaD+Y9oE/md94P0cZNz9gpYY/9HJmP7YrJT/vRIM/AZddP967Nj8/E34/yHyzP+c9
      fD/Ymqk/Tk+FP9LYTz9/eZY/7dGbP+YwhT9QTjQ/0diPP7fbjj+akk4/4GpBP9NCgD++cgVAiivA
      PzxgSz/izxo/8RNQP/bgWD8Rs2o/Ak6cP+6hcT9hN08/4k8wP5w4Yz8+epw/muSDPyDuaj+3WbE/
      rDRrPzCKUD/euB4/ogxLP1TgOz+0GtE/VHU6P+AVQD/bU5k/qzmIP4rBgD/icTo/20pbPyb5fT9p
      kFs//khJP5lNZz+IhoI/Q2CAP7RnNj/j7XE/3oqVP9IkhT/SgbA/iWRiP9rHZz+rEVE/l2a+PxP6
      bD/FBGA/jUh/P1j1lT+WI24/XmWIP75FWD8R9nk/HCSdP3n7ez9n7YE/zWGmP/Yl+z/2n2M//A9l
      P7eHUT8jZlE/TKVKP4Ugfj8l/Vo/gcbGP01u2D9R0q4/P9U/P+ha7j5tx5k/iTpmPwYfgz/qNIc/
      duKHPzyrPz8IDGE/y9B2P+Pbpz89spI/ug6iP6rZlz/WIaM+vTeCP91Kdz/2pmY/3rNbPyaqsT/c
      GFg/0s1dP0Nicj9CurM/Jk0XP3cefz8xqIk/IhpQP3XwfT+hIIg/lCNlPxQFij/J8zk/ReYYP1Kj
      kT8445w/GgPAPwAVFT8mcx8/JjHDPlAZZj1NLCY/wB4bP8GCNj/wZts9nT4IP+z4Jj8aZIc+BGvh
      PmJnvD7OWO8+ygH9PnxDvD4i1EU/eDstP244Rz/84NM+gK/kvm2vND8I5xG+1XpBPy4ALD9QbWy+
      o40kP8rFED+cxfE/RlWyP/iZpT+TqI8/tI6XP4Fhgj9t7qI/E3d1P/ZRsz8EARJAaML5Pxy9mz+P
      DFE/ml2UPxPNrT/WeCw/zHfYPqxAaz8MQ/w//cO3P09ZJz+ayso/q+afP+Kzuz++85A/7PztPpek
      vj9Tthk/2SIhQL48nD88WqM/K7R+P8eLJT1tC569NueAO/jr7T0xCfK9yEyJvvHQKb7tDhi+je+S
      vg1X2z7c0Hy9cj+TvUJDuLrjfxS+se8Ovp0zVb4qfo++9pltvuuuM70sGBq+S+jzPIMzlzyiDEa+
      HcLwvR4Cmz0phNW9k/R/vhJi470xCsu9Fwivvfx1ib2FGMC9Od/VvR5u9L3c1kK+7eStPpxJFr43
      6BA+JOWjPRuFG75e9mS+Iph+vWqDsDuuNW6+fHNtvtp7dL7ARhW+J64wvsSpKr7ZhlW+15ByvjYA
      SL2QB4S8gQREvbZLtzyQxDA9P3PVPYePk710ubm+fPjrOrwegL5zJxq9iAuHvvCkGr76b4a8EzKD
      vrMvLr6eAJW9yid4vU1xuL3efJ49Y6SkvsK417026s69EFIuviPiXT1+JRc97oiPPPBaoL3MHQy+
      q8HXPIlmBr6UCDy+WSwrvZtOGr5cHL2+hta5vT6jAr6AQS4+w5GHvqu5/b0kGgO9c1ZDvv3Ipr5Y
      s+a9T6fQvFRCIL4bATS+OTdLvj+VS77wC1c8yxk2vpoYIL1wV+k8+GMkvia6uD64cha+X91zPbQ/
      I70+5Qg9lNivvYmf9L0Bqqe+pJAnPLvtnL7sfee8HYn8vTFufr7cZCy9iPDkvCp/oj3U2iw+m7dO
      vdtP3L3btz6+VJ2Fvb3S+r0D+xS+hB5evmRLyL0rc5s+yzNkvoVmjL0mcxq+IDsnvlSskb3MuO69
      CRMRvkXl0rpx4o89H61JvrM0Hb6ujym+3Za6vbMpDb7cgTC+v5aVvRHcFzzbFzC+ZsPRvQDFsjnH
      aSu+MZBLvVnRkb5FQUG9OAOWvQyaJ76FCM69PzIgPV+KSL67LZK9kXpuvqc3I76Zibi+t3fIvaAb
      GLzX2YO+Qiy5vecP2LwKLGi9A50PvtaGeb1a0QC9qlGovZG1MLsKrK291lFcvv325L3W5ji+bhIs
      vl3aAb7B1Dq8zMOtvffPhL7lGs+99sexvdLaWb3+mBW+0qwLvuhK4zyqI5u9RNsdvgo6lb7BExS+
      FBU9vkNgiDs598i8wVXYvTKuJbt3Cpu+de+gvEPlq73yN2W9LNPVvWBlkL3rcy2+hNRDvhXIiL1N
      A8G9vvirvW3wMr7yoQO+1nZJvI3J2TqCZKq9hO+dvch3z70kGLu9y7gAvgw9+L0nGiK9Cd78vbJ4
      Yb6bJVu9eNb1vTgM1b3MIRy+ceaPO7PMKb4a2xy9tTLWvaJATr6IpS6+gJpzvu8Z9L19Gbc8Dm4X
      vvUenr3z0ye+mY4+vcYZwL0U4Qq+c4CLPaERKL7e5MC9eJMqvZhlVr56qS2+KcRQvvNM7rsPuh2+
      r3AZvnmNt71b/Qi+u9UdPWsoLL7p9YS9wy4Xvs4ZSz5pK9W9v1nZvY/ncr1x64K9+88HvCfcoz0z
      Fru+UBeiPUeiCD79nno9ZCyVvVbZtL28a5g8TXoIvvfdvrzrBg6+tm5EvnBLgj3BKho99baEPDbe
      Qr27g7a8vG29vYkTXb2NfHm+uh1yu9j02z0vqnG9UX0CvjCzND2TvBC9L4KdvWK8cr4IhTs7bIbK
      vC0KHr5JdIy8/CcxvbMZEb5c2qi9ywI7vuGLgb1V09a9SM/AvFqKEL6h9AO+7q8EvsW1dr0xmbO9
      NhibPFBLp7uTXjg9rg6WvP/kWb35bcy9zsRqvU2mPb0AMba9kl5lPYFNDbykPT+9ryI7vptH7r1K
      ZiK+w+41u3fq2ryqOaK9WgU/PX1kG75H05m9ze/9vB2Ior1wOAs9hDYWPXUXSL0JOEG+aXTYveW1
      Qb45bZ489CkWu83HEb40zpm9quJ1Pdm5rbzVmdg8VkXLvU/IKz1xEBU9KzYfvYCYA72NdyK+P/WW
      vag9JD2RG0S9/va+PTa95rxyTK68A8c6vYKcir1XoRG+DuywPU53Zb6EMwK+SPnFvXzYp72KS8c8
      vVh7PG1ky71wHYo8/3ThveykZr2ugrW9HpY9vGzVor0jBKQ9YB72vaxigr3Yln+9RkjnvGv5mD3X
      pWO9B32ovHZtWb3db4c92BDjO6o4+bx/pU09gp2uPpYl0L1T2ZG9g1zoPQ8lD722Rjo8cIBIPvnL
      YT7o3YA86WEbPdkr8zyETJu9x3PZvnBopzw3LMO+AM6Qvqa1AL6ZK6i9oRaJPV+librPXUQ+D28f
      vlXq7r6sRxY+qlaQvcp+eT4uVYG+SPXzvAHes757AwK+ebHyvQcjrT1vDi8+0hSGvlEzzLxaqzo+
      jcO1PAHnu7xCOCU8nQrhvT8DAT6YRe++dHsBPtLNrzwfb0c+uF7SvOQ9or3r3IK+VyEPPqR8OT0s
      iQ6+YqbCvArZCL2MYcy9R4wsvrgy/70hfwQ9ax89PjUchb0sl7k9Od3Kvan2W70aXqO+vH1/vuEA
      Db4Dzhm+WUO4vIXgXT1x8Gy+5sJSvJ1OgrsZ5iu/a7JHvQYcQb2ZrkO+SUmxvc4M1j1Xnpm9NXQE
      v/hpPr2aF32+F7Yrvpbfqr5zfB49MfXdvdAhqL4VhFs9a9TvvZV0371lVii+Ce4nvnpQpb5nrCi+
      SffOvksW876u5HG+J8IUvjuUOr6u1LG9a9waPldVyb1Jhy2+UsoZvCnL4DyrE429UR9RPlrFmb6i
      3o2+VUI+vtKgCb4ThFe+Y0aoPQZ3AL7z/YS+cvSqPYkvqb7Yg3i+EVDKvhNCZ77XF0Y9EUobvvJn
      Or7zbYO+/tCKvaw4JL7MSP49JWNhvQnVyTxsA9Y9ONStPljM6j2YRII9oT//vbnPAr5rE4I97HTF
      PKHt7L3LcNo9uQDdPSb4pj3lsbs+XjSBPYAw/D2bdrq8tDnGPZ2r2r3hb88+8TvuvXV66LwIo58+
      +ApvPg8xCT0BB4e8p4HgvQ0kQj57HB69fxbePQyQtj0Iruq+7d4GvQsi2T3yogA9+ZrJvc+DPL4s
      5di7QUQLvmsqhb2tmLI+JfFPvmp/pj3rDT6+kdcivzUS9L24xY8+3q6lPPDn1r04+JQ9WaXEPSQM
      CbwQI789xJbovQA9mT2Ed+u9FeeHPiRvs71/i1A+FQDBvqciQDy3Ajw92VaMPpIuPr7A00m+oRg4
      vsA/Dr0MGpA+a7whPn/Ao76iPjm+2fCjPmZsHb+bqyi/DTgOvuU4gL0aya6+deNaPkR02D5YEbe9
      f9P9vGXimT5xMo08ytcHv225gb6k+yS+VAaYPTCC/j5sDYw+9Qg0PJ3vsz5s3Ru/DlsUvhczlr5G
      iCS/1Yuov1n6dT7Wto4+EwU3vpy8n72rZLq+zhMQPme0fj3tVvK9USXMvs3zoz7dtqG+FinVPvTC
      GL5GhAy/PtMiv4USLb/x17M+MXZZvzt/b77ntgU8HTBVv+ZD7D0mxhq/C+qcvYjiIL9TR4C+c6c7
      v7D4VT6+u/Y8DzZ+PjOSxL5NX1c+3obOPfRNXD3dhs49iQ09Po28Kz70TVw9jbwrPuyemD4ALgE/
      BgsVP3frDz8=
